import { bugsMet } from '@games/core/internal';
import type { ReactElement } from 'react';
import { LOOKS } from '../garden/looks';
import { Drawing } from '../garden/Bug';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useSafariState } from './game';

function Score(props: PropsOf<'dl'>): ReactElement {
  const { view, encounter, messages } = useSafariState(({ view, encounter, messages }) => ({
    view,
    encounter,
    messages,
  }));
  const number = encounter ? view.bugs.indexOf(encounter) + 1 : view.bugNumber;
  const met = bugsMet(view);
  return (
    <dl {...mergeProps<'dl'>({ className: 'games-score', 'data-part': 'score' }, props)}>
      <div className="games-tally">
        <dt className="games-spoken">{messages.bugLabel}</dt>
        <dd>
          <span className="games-spoken">{messages.bugCount(number, view.rules.bugs)}</span>
          {Array.from({ length: view.rules.bugs }, (_, index) => {
            const bug = met[index];
            return (
              <i
                key={index}
                aria-current={index + 1 === number || undefined}
                className={bug && !bug.caught ? 'games-escaped' : undefined}
              >
                {bug && <Drawing pose="alive" look={LOOKS[bug.species]} />}
              </i>
            );
          })}
        </dd>
      </div>
      {view.status === 'playing' && (
        <div>
          <dt>{messages.worthLabel}</dt>
          <dd>{encounter?.points ?? view.worth}</dd>
        </div>
      )}
      <div>
        <dt>{messages.scoreLabel}</dt>
        <dd data-score={view.score}>{view.score}</dd>
      </div>
    </dl>
  );
}

/** The bugs so far and to come, what this one is worth, and the score. */
export const BugBusterSafariScore = /* @__PURE__ */ definePart<'dl'>('BugBusterSafariScore', Score);
