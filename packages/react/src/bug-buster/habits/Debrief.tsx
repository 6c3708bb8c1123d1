import { review, type Review, type Species } from '@games/core/bug-buster';
import type { MouseEvent, ReactElement } from 'react';
import type { BugBusterGame } from '../use-bug-buster';
import type { GuideMessages } from './messages';

type Props = { game: BugBusterGame; messages: GuideMessages };

/** A pick counts as good when it has at least this share of the likeliest cell's chance. */
const GOOD_SHARE = 0.8;

const percent = (chance: number): number => Math.round(chance * 100);

function Reveal({
  game,
  messages,
  species,
  strayed,
}: Props & { species: Species; strayed: Review['strayed'] }): ReactElement {
  function replay({ currentTarget }: MouseEvent): void {
    currentTarget
      .closest('.games')
      ?.querySelector('.games-bed')
      ?.scrollIntoView?.({ block: 'nearest' });
    game.replay();
  }

  const { name, habit } = messages.species[species];
  return (
    <div className="games-reveal" data-species={species}>
      <p>
        <b>{messages.itWas(name)}</b>{' '}
        <span>{`${habit} ${messages.strayed(strayed.filter(Boolean).length)}`}</span>
      </p>
      <button type="button" className="games-button" onClick={replay}>
        {messages.replay}
      </button>
    </div>
  );
}

/** The ending: the species, a replay on the board, and with the coach a verdict on each pick. */
export function Debrief({ game, messages }: Props): ReactElement {
  const { species, history } = game.view;
  const { strayed, picks } = review(game.view);
  const verdicts = picks.map(({ chance, best, even }, turn) => {
    const caught = history[turn]?.caught === true;
    if (even) return messages.evenPick(caught);
    if (chance >= GOOD_SHARE * best.probability) return messages.goodPick(caught);
    return messages.poorPick(caught, game.messages.place(best), percent(best.probability));
  });
  return (
    <>
      {species && <Reveal game={game} messages={messages} species={species} strayed={strayed} />}
      {game.coach && (
        <ol className="games-picks games-details" aria-label={messages.picks}>
          {picks.map(({ chance }, turn) => (
            <li key={turn}>
              <p>
                <b>{messages.pickChance(turn + 1, percent(chance))}</b> {verdicts[turn]}
              </p>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
