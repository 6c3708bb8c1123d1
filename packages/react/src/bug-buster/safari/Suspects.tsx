import type { Species, Suspect } from '@games/core/safari';
import type { ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { LOOKS } from '../habits/looks';
import { Drawing } from '../parts/Bug';
import { directionOf } from '../wording';
import type { SafariGame, SafariScene } from './use-safari';

const isCoaching = ({ coaching, encounter, waiting }: SafariGame): boolean =>
  coaching && !encounter && !waiting;

function standing({ species, met, fits, broke }: Suspect, game: SafariGame): string {
  const { messages } = game;
  if (met) return messages.alreadyMet;
  if (!isCoaching(game)) return messages.gists[species];
  return fits || !broke ? messages.stillFits : messages.brokeAt(broke.hop);
}

/** The species that the bug may be. A press crosses one off. */
export function Suspects({ game, classOf }: SafariScene): ReactElement {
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
            <Drawing pose="alive" look={LOOKS[species]} />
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
export function reasonsOf(game: SafariGame): Partial<Record<Species, string>> {
  const { messages } = game;
  const reasons = game.suspects.flatMap(({ species, met, fits, broke }) => {
    if (met || fits || !broke || !isCoaching(game)) return [];
    const directions = broke.to.map((to) => directionOf({ from: broke.from, to }, messages));
    const { name } = messages.species[species];
    return [
      [species, messages.wouldHaveGone(name, broke.hop, directions.join(messages.or))] as const,
    ];
  });
  return Object.fromEntries(reasons);
}
