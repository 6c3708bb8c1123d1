import { review } from '@games/core/safari';
import type { ReactElement } from 'react';
import type { ClassOf } from '../../shared/part';
import { Drawing } from '../parts/Bug';
import { LOOKS } from './looks';
import type { SafariGame } from './use-safari';
import { describeTiming } from './wording';

/** The ending: every bug, with its points and a word on the timing. A press puts its trail on the board. */
export function Bag({ game, classOf }: { game: SafariGame; classOf: ClassOf }): ReactElement {
  const { view, messages } = game;
  const reviews = review(view);
  return (
    <ol className="games-bag" data-part="review" aria-label={messages.yourBugs}>
      {view.bugs.map((bug, index) => (
        <li key={index}>
          <button
            type="button"
            className={classOf('button')}
            data-species={bug.species}
            aria-current={bug === game.encounter}
            onClick={() => game.showBug(index)}
          >
            <Drawing pose={bug.caught ? 'alive' : 'winning'} look={LOOKS[bug.species]} />
            <span>
              <b>
                {messages.species[bug.species].name} · {messages.points(bug.points)}
              </b>{' '}
              {view.gaveUp && bug === view.bugs.at(-1)
                ? messages.gaveUp
                : describeTiming(reviews[index] ?? [], messages)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
