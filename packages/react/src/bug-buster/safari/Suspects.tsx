import type { Suspect } from '@games/core/safari';
import type { ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import type { ClassOf } from '../../shared/part';
import { Diagram } from '../habits/Diagram';
import { Drawing } from '../parts/Bug';
import { directionOf } from '../wording';
import { LOOKS } from './looks';
import type { SafariGame } from './use-safari';

type Props = { game: SafariGame; classOf: ClassOf };

const isCoaching = ({ coach, encounter, waiting }: SafariGame): boolean =>
  coach && !encounter && !waiting;

function standing({ species, met, fits, broke }: Suspect, game: SafariGame): string {
  const { messages } = game;
  if (met) return messages.alreadyMet;
  if (!isCoaching(game)) return messages.gists[species];
  return fits || !broke ? messages.stillFits : messages.brokeAt(broke.hop);
}

/** The field guide at its smallest, so that it fits under the board. A press crosses a species off. */
export function Suspects({ game, classOf }: Props): ReactElement {
  const { messages, crossedOff } = game;
  return (
    <div
      className="games-suspects"
      data-part="suspects"
      role="group"
      aria-label={messages.crossOff}
    >
      {game.suspects.map((suspect) => {
        const { species, met, fits } = suspect;
        const isOff = met || !!game.encounter || game.readOnly;
        return (
          <button
            key={species}
            type="button"
            className={classOf('button')}
            aria-pressed={met || crossedOff.includes(species)}
            aria-disabled={isOff || undefined}
            data-fits={flag(fits && isCoaching(game))}
            onClick={isOff ? undefined : () => game.crossOff(species)}
          >
            {met ? <Drawing pose="alive" look={LOOKS[species]} /> : <Diagram species={species} />}
            <span>
              <b>{messages.species[species].name}</b> <span>{standing(suspect, game)}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Why the species that could have come do not fit. */
export function Reasons({ game }: Pick<Props, 'game'>): ReactElement {
  const { messages } = game;
  const reasons = game.suspects.flatMap(({ species, met, fits, broke }) => {
    if (met || fits || !broke || !isCoaching(game)) return [];
    const directions = broke.to.map((to) => directionOf({ from: broke.from, to }, messages));
    return messages.wouldHaveGone(
      messages.species[species].name,
      broke.hop,
      directions.join(messages.or),
    );
  });
  return <p className="games-aside">{reasons.join(' ')}</p>;
}
