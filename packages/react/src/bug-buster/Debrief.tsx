import { review } from '@games/core/bug-buster';
import type { MouseEvent, ReactElement } from 'react';
import { gardenSection } from '../messages/sections/garden';
import type { GuideMessages } from '../messages/sections/guide';
import { PlainButton } from '../primitives/Button';
import { Sheet } from '../primitives/Sheet';
import type { BugBusterGame } from './game';
import { BugBusterHops } from '../garden/Hops';
import { toPercent } from '../garden/percent';

type Props = { game: BugBusterGame; messages: GuideMessages };

/** A pick counts as good when it has at least this share of the likeliest cell's chance. */
const GOOD_SHARE = 0.8;

function Picks({ game, messages, only }: Props & { only?: number }): ReactElement {
  const items = review(game.view).picks.map(({ chance, best, even }, turn) => {
    const caught = game.view.history[turn]?.caught === true;
    const judged =
      chance >= GOOD_SHARE * best.probability
        ? messages.goodPick(caught)
        : messages.poorPick(caught, game.messages.place(best), toPercent(best.probability));
    return (
      <li key={turn}>
        <b>{messages.pickChance(turn + 1, toPercent(chance))}</b>{' '}
        {even ? messages.evenPick(caught) : judged}
      </li>
    );
  });
  return (
    <ol className="games-picks" aria-label={messages.picks} aria-live="polite">
      {only === undefined ? items : items[only]}
    </ol>
  );
}

/**
 * The species, a replay on the board, and with the coach a verdict on each pick. In the tray, where
 * it has `onClose`, it judges only the pick that the board is showing.
 */
export function Debrief({ onClose, ...props }: Props & { onClose?: () => void }): ReactElement {
  const { game, messages } = props;
  const { species, watched } = game.view;
  const about = species && messages.species[species];
  const randomHops = game.stage.strayed.filter(Boolean).length;
  const pickShown = Math.max(0, game.trail.length - watched.length - 1);

  function replay({ currentTarget }: MouseEvent): void {
    currentTarget
      .closest('[data-game]')
      ?.querySelector('.games-bed')
      ?.scrollIntoView?.({ block: 'nearest' });
    game.replay();
  }

  const replayButton = <PlainButton onClick={replay}>{messages.replay}</PlainButton>;
  return (
    <Sheet
      onClose={onClose}
      title={
        about ? messages.itWas(about.name) : game.store.wording.texts(gardenSection).reviewTool
      }
      data-part="review"
      data-species={species}
    >
      {about && <p>{`${about.habit} ${messages.strayed(randomHops)}`}</p>}
      {game.coach && <Picks {...props} only={onClose && pickShown} />}
      {onClose ? <BugBusterHops>{replayButton}</BugBusterHops> : replayButton}
    </Sheet>
  );
}
