import { bugsMet } from '@games/core/internal';
import { review, type ReviewedMove } from '@games/core/safari';
import type { ReactElement } from 'react';
import { Sheet } from '../primitives/tray';
import { LOOKS } from '../bug-buster/habits/looks';
import { Drawing } from '../bug-buster/parts/Bug';
import { HopSteps } from '../bug-buster/parts/Hops';
import { toPercent } from '../bug-buster/percent';
import type { SafariGame, SafariScene } from './use-safari';

export type SafariReviewProps = SafariScene & { pars: readonly number[] };

/** The slip made after the hop on show, or else the first. */
function describeTiming(moves: readonly ReviewedMove[], { messages, trail }: SafariGame): string {
  const slips = moves.filter(({ verdict }) => verdict !== 'sound');
  const slip = slips.find(({ hopsSeen }) => hopsSeen === trail.length) ?? slips[0];
  if (!slip || slip.verdict === 'sound') return messages.wellTimed;
  const describe = {
    'too-soon': messages.tooSoon,
    'too-long': messages.tooLong,
    'wrong-cell': messages.wrongCell,
    unlucky: messages.unlucky,
  }[slip.verdict];
  return describe(slip.hopsSeen, toPercent(slip.best.probability), messages.place(slip.best));
}

/** One bug at a time: its trail is on the board, and its points and a word on the timing are here. */
export default function SafariReview({ pars, ...scene }: SafariReviewProps): ReactElement | null {
  const { game, classOf } = scene;
  const { view, messages, encounter } = game;
  if (!encounter) return null;
  const shown = view.bugs.indexOf(encounter);
  const randomHops = game.stage.strayed.filter(Boolean).length;
  const wasLeft = view.gaveUp && encounter === view.bugs.at(-1);
  const nameOf = ({ species, points }: typeof encounter): string =>
    `${messages.species[species].name} · ${messages.points(points)}`;
  return (
    <Sheet {...scene} title={nameOf(encounter)} onClose={() => game.showPanel()} data-part="review">
      <p className="games-timing" aria-live="polite">
        {wasLeft ? messages.gaveUp : describeTiming(review(view)[shown] ?? [], game)}{' '}
        {randomHops > 0 && messages.strayed(randomHops)}
      </p>
      <HopSteps {...scene}>
        <p className="games-aside">{messages.parOfBug(pars[shown] ?? 0)}</p>
      </HopSteps>
      <ol className="games-bag" aria-label={messages.yourBugs}>
        {bugsMet(view).map((bug, index) => (
          <li key={index}>
            <button
              type="button"
              className={classOf('button')}
              data-species={bug.species}
              aria-label={nameOf(bug)}
              aria-current={index === shown}
              onClick={() => game.showBug(index)}
            >
              <Drawing pose={bug.caught ? 'alive' : 'winning'} look={LOOKS[bug.species]} />
              {bug.points}
            </button>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
