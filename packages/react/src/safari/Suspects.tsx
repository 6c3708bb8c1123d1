import type { Species, Suspect } from '@games/core/safari';
import type { ReactElement } from 'react';
import { PlainButton } from '../primitives/Button';
import { GROUP } from '../primitives/roles';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { LOOKS } from '../garden/looks';
import { Drawing } from '../garden/Bug';
import { describeTrial, trialOf } from './trial';
import { useSafariState, type SafariGame } from './game';

const isCoaching = ({ coaching, encounter, waiting }: SafariGame): boolean =>
  coaching && !encounter && !waiting;

function standing({ species, met, broke }: Suspect, game: SafariGame): string {
  const { messages } = game;
  if (met) return messages.alreadyMet;
  if (!isCoaching(game)) return messages.gists[species];
  return broke ? messages.brokeAt(broke.hop) : messages.stillFits;
}

function Suspects(props: PropsOf<'div'>): ReactElement | null {
  const game = useSafariState((whole) => whole.view.status === 'playing' && whole);
  if (!game) return null;
  const { messages, crossedOff } = game;
  const tries = isCoaching(game);
  const own = {
    className: 'games-suspects',
    role: GROUP,
    'aria-label': tries ? messages.trySpecies : messages.crossOff,
    'data-part': 'suspects',
  };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      {game.suspects.map((suspect) => {
        const { species, met, fits } = suspect;
        const isOff = met || !!game.encounter || game.readOnly;
        const isCrossed = met || (tries ? !fits : crossedOff.includes(species));
        const isTried = game.trial?.species === species;
        return (
          <PlainButton
            key={species}
            className={isCrossed ? 'games-crossed' : undefined}
            aria-pressed={tries ? isTried : isCrossed}
            data-supposed={flag(isTried)}
            data-fits={flag(fits && isCoaching(game))}
            onClick={isOff ? undefined : () => (tries ? game.trySpecies : game.crossOff)(species)}
          >
            <Drawing pose="alive" look={LOOKS[species]} />
            <span>
              <b>{messages.species[species].name}</b> <span>{standing(suspect, game)}</span>
            </span>
          </PlainButton>
        );
      })}
    </div>
  );
}

/** The species that the bug may be. A press crosses one off, or with the coach on tries it on the board. */
export const BugBusterSafariSuspects = /* @__PURE__ */ definePart<'div'>(
  'BugBusterSafariSuspects',
  Suspects,
);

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
