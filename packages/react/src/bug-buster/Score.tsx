import type { ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useBugBusterState } from './game';

function Score(props: PropsOf<'dl'>): ReactElement {
  const { view, messages } = useBugBusterState(({ view, messages }) => ({ view, messages }));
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

/** Moves remaining, as a number and as swatters, and the score. */
export const BugBusterScore = /* @__PURE__ */ definePart<'dl'>('BugBusterScore', Score);
