import type { ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../../primitives/merge-props';
import { Status } from '../../primitives/Frame';
import { GiveUp } from '../../primitives/GiveUp';
import { definePart } from '../../primitives/part';
import type { BugBusterGame } from '../use-bug-buster';
import { useScene } from './context';

function Score(props: PropsOf<'dl'>): ReactElement {
  const { view, messages } = useScene('Score').game;
  return (
    <dl {...mergeProps<'dl'>({ className: 'games-score', 'data-part': 'score' }, props)}>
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

function StatusLine(props: PropsOf<'p'>): ReactElement {
  return <Status game={useScene('Status').game} props={props} />;
}

/** A lost game is not done with until the happy bug has been clicked. */
export const offersAnother = ({ canRestart, view, exited }: BugBusterGame): boolean =>
  canRestart && (view.status === 'won' || exited);

function Ending(props: PropsOf<'div'>): ReactElement | null {
  const { game, classOf } = useScene('Ending');
  if (!offersAnother(game)) return null;
  return (
    <div {...mergeProps<'div'>({ className: 'games-ending', 'data-part': 'ending' }, props)}>
      <button {...game.getRestartProps()} className={classOf('button')} data-primary="">
        {game.messages.playAgain}
      </button>
    </div>
  );
}

function Tools(props: PropsOf<'div'>): ReactElement | null {
  const { game, classOf } = useScene('Tools');
  return game.canGiveUp ? (
    <div {...mergeProps<'div'>({ className: 'games-tools', 'data-part': 'tools' }, props)}>
      <GiveUp game={game} classOf={classOf} />
    </div>
  ) : null;
}

/** Moves remaining, as a number and as swatters, and the score. */
export const BugBusterScore = /* @__PURE__ */ definePart<'dl'>('BugBusterScore', Score);

/** The live region that says what happened and what to do next. */
export const BugBusterStatus = /* @__PURE__ */ definePart<'p'>('BugBusterStatus', StatusLine);

/** Offers another game after a catch, or once the winning bug has been clicked. */
export const BugBusterEnding = /* @__PURE__ */ definePart<'div'>('BugBusterEnding', Ending);

/** The button that `allowGiveUp` asks for. Shown during play. */
export const BugBusterTools = /* @__PURE__ */ definePart<'div'>('BugBusterTools', Tools);
