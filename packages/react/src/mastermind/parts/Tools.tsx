import type { ReactElement } from 'react';
import { GiveUp } from '../../shared/GiveUp';
import { useGame } from './context';

/** The buttons that `allowUndo` and `allowGiveUp` ask for. Shown during play. */
export function MastermindTools(): ReactElement | null {
  const game = useGame('Tools');
  if (!game.canUndo && !game.canGiveUp) return null;
  return (
    <div className="games-tools" data-part="tools">
      {game.canUndo && !game.confirmingGiveUp && (
        <button {...game.getUndoProps()} className="games-button games-quiet">
          {game.messages.undo}
        </button>
      )}
      <GiveUp game={game} />
    </div>
  );
}
