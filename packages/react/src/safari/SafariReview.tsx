import { bugsMet } from '@games/core/internal';
import { review, type ReviewedMove } from '@games/core/safari';
import type { ReactElement } from 'react';
import { PlainButton } from '../primitives/Button';
import { lazyPanel } from '../primitives/lazy-panel';
import { Sheet } from '../primitives/Sheet';
import { LOOKS } from '../garden/looks';
import { Drawing } from '../garden/Bug';
import { BugBusterHops } from '../garden/Hops';
import { toPercent } from '../garden/percent';
import { useSafariState, type SafariGame } from './game';

export type SafariReviewProps = { pars: readonly number[] };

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
function SafariReview({ pars }: SafariReviewProps): ReactElement | null {
  const game = useSafariState((whole) => whole);
  const { view, messages, encounter } = game;
  if (!encounter) return null;
  const shown = view.bugs.indexOf(encounter);
  const randomHops = game.stage.strayed.filter(Boolean).length;
  const wasLeft = (view.gaveUp || view.endReason) && encounter === view.bugs.at(-1);
  const nameOf = ({ species, points }: typeof encounter): string =>
    `${messages.species[species].name} · ${messages.points(points)}`;
  return (
    <Sheet title={nameOf(encounter)} onClose={game.showPanel} data-part="review">
      <p className="games-timing" aria-live="polite">
        {wasLeft
          ? (view.endReason ?? messages.gaveUp)
          : describeTiming(review(view)[shown] ?? [], game)}{' '}
        {randomHops > 0 && messages.strayed(randomHops)}
      </p>
      <BugBusterHops>
        <p className="games-aside">{messages.parOfBug(pars[shown] ?? 0)}</p>
      </BugBusterHops>
      <ol className="games-bag" aria-label={messages.yourBugs}>
        {bugsMet(view).map((bug, index) => (
          <li key={index}>
            <PlainButton
              data-species={bug.species}
              aria-label={nameOf(bug)}
              aria-current={index === shown}
              onClick={() => game.showBug(index)}
            >
              <Drawing pose={bug.caught ? 'alive' : 'winning'} look={LOOKS[bug.species]} />
              {bug.points}
            </PlainButton>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}

export default lazyPanel(SafariReview);
