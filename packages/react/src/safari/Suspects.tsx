import type { Species, Suspect } from '@games/core/safari';
import type { ReactElement } from 'react';
import { flag } from '../primitives/merge-props';
import { LOOKS } from '../bug-buster/habits/looks';
import { Drawing } from '../bug-buster/parts/Bug';
import { describeTrial, trialOf } from './trial';
import type { SafariGame, SafariScene } from './use-safari';

const isCoaching = ({ coaching, encounter, waiting }: SafariGame): boolean =>
  coaching && !encounter && !waiting;

function standing({ species, met, broke }: Suspect, game: SafariGame): string {
  const { messages } = game;
  if (met) return messages.alreadyMet;
  if (!isCoaching(game)) return messages.gists[species];
  return broke ? messages.brokeAt(broke.hop) : messages.stillFits;
}

/** The species that the bug may be. A press crosses one off, or with the coach on tries it on the board. */
export function Suspects({ game, classOf }: SafariScene): ReactElement {
  const { messages, crossedOff } = game;
  const tries = isCoaching(game);
  return (
    <div
      className="games-suspects"
      data-part="suspects"
      role="group"
      aria-label={tries ? messages.trySpecies : messages.crossOff}
    >
      {game.suspects.map((suspect) => {
        const { species, met, fits } = suspect;
        const isOff = met || !!game.encounter || game.readOnly;
        const isCrossed = met || (tries ? !fits : crossedOff.includes(species));
        const isTried = game.trial?.species === species;
        return (
          <button
            key={species}
            type="button"
            className={classOf('button', isCrossed ? 'games-crossed' : undefined)}
            aria-pressed={tries ? isTried : isCrossed}
            data-supposed={flag(isTried)}
            aria-disabled={isOff || undefined}
            data-fits={flag(fits && isCoaching(game))}
            onClick={isOff ? undefined : () => (tries ? game.trySpecies : game.crossOff)(species)}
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
  const reasons = game.suspects
    .filter(({ met, fits }) => !met && !fits && isCoaching(game))
    .map(
      (suspect) =>
        [suspect.species, describeTrial(trialOf(suspect, game.view), game.messages)] as const,
    );
  return Object.fromEntries(reasons);
}
