import type { ReactElement } from 'react';
import { Status } from '../../shared/Frame';
import { useGame } from './context';

/** What to guess, in a sentence or two. */
export function MastermindInstructions(): ReactElement {
  const { instructions } = useGame('Instructions');
  return (
    <p className="games-instructions" data-part="instructions">
      {instructions}
    </p>
  );
}

/** The live region with the latest result or refusal. */
export function MastermindStatus(): ReactElement {
  return <Status game={useGame('Status')} />;
}

/** "Play again?" with yes and no. Shown once the game is over. */
export function MastermindEnding(): ReactElement | null {
  const game = useGame('Ending');
  const { messages, exited } = game;
  if (game.view.status === 'playing' || !game.canRestart) return null;
  return (
    // The group takes the focus, not "Yes", so that a stray Enter cannot clear the finished board.
    <div
      className="games-ending"
      data-part="ending"
      role="group"
      aria-label={messages.askAgain}
      tabIndex={-1}
      data-focus-target=""
    >
      {!exited && <p>{messages.askAgain}</p>}
      <button {...game.getRestartProps()} className="games-button" data-primary="">
        {exited ? messages.playAgain : messages.yes}
      </button>
      {!exited && (
        <button {...game.getExitProps()} className="games-button">
          {messages.no}
        </button>
      )}
    </div>
  );
}
