import type { ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { Status } from '../../shared/Frame';
import { GiveUp } from '../../shared/GiveUp';
import { useGame } from './context';

/** Moves remaining, as a number and as swatters, and the score. */
export function BugBusterScore(): ReactElement {
  const { view, messages } = useGame('Score');
  return (
    <dl className="games-score" data-part="score">
      <div>
        <dt>{messages.movesLabel}</dt>
        <dd data-moves={view.turnsLeft}>
          {view.turnsLeft}
          {Array.from({ length: view.rules.maxTurns }, (_, index) => (
            <svg
              key={index}
              className="games-swatter"
              viewBox="0 0 14 26"
              data-used={flag(index >= view.turnsLeft)}
              aria-hidden
            >
              <path d="M3 1h8l2 2v9l-2 2H3l-2-2V3zm2 0v13M9 1v13M1 5h12M1 10h12M7 14v11" />
            </svg>
          ))}
        </dd>
      </div>
      <div>
        <dt>{messages.scoreLabel}</dt>
        <dd data-score={view.score}>{view.score}</dd>
      </div>
    </dl>
  );
}

/** The live region that says what happened and what to do next. */
export function BugBusterStatus(): ReactElement {
  return <Status game={useGame('Status')} />;
}

/** Offers another game after a catch, or once the winning bug has been clicked. */
export function BugBusterEnding(): ReactElement | null {
  const game = useGame('Ending');
  if (!game.canRestart || !(game.view.status === 'won' || game.exited)) return null;
  return (
    <div className="games-ending" data-part="ending">
      <button {...game.getRestartProps()} className="games-button" data-primary="">
        {game.messages.playAgain}
      </button>
    </div>
  );
}

/** The button that `allowGiveUp` asks for. Shown during play. */
export function BugBusterTools(): ReactElement | null {
  const game = useGame('Tools');
  return game.canGiveUp ? (
    <div className="games-tools" data-part="tools">
      <GiveUp game={game} />
    </div>
  ) : null;
}
