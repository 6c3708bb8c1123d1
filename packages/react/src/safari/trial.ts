import type { Cell } from '@games/core/bug-buster';
import { habitualCells } from '@games/core/internal';
import type { Species, Suspect, View } from '@games/core/safari';
import { directionOf } from '../garden/wording';
import type { Messages } from './wording';

/** A species, tried on the board. Hops count from 1. */
export type Trial = {
  species: Species;
  from: Cell;
  /** Where its habit leads from there. With no cells, it is free to hop anywhere. */
  to: readonly Cell[];
  /** The hop that rules it out, and where the bug really went. Without this, `to` is the next hop. */
  broken?: { hop: number; landed: Cell };
  /** It fits as well as any, but only if this hop was random. */
  randomHop?: number;
};

export function trialOf({ species, fits, broke }: Suspect, view: View): Trial {
  const { bug, hops, crumb, rules } = view;
  const landed = broke && hops[broke.hop - 1]?.to;
  if (!fits && broke && landed)
    return { species, from: broke.from, to: broke.to, broken: { hop: broke.hop, landed } };
  return {
    species,
    from: bug,
    to: habitualCells(species, bug, hops, crumb, rules),
    randomHop: broke?.hop,
  };
}

export function describeTrial(
  { species, from, to, broken, randomHop }: Trial,
  messages: Messages,
): string {
  const { name } = messages.species[species];
  const directions = to.map((cell) => directionOf({ from, to: cell }, messages)).join(messages.or);
  if (broken) return messages.wouldHaveGone(name, broken.hop, directions);
  const { wouldGo, mayGoAnywhere, ifRandom } = messages;
  const next = to.length ? wouldGo(name, directions) : mayGoAnywhere(name);
  return randomHop ? `${next} ${ifRandom(randomHop)}` : next;
}

/** What to add to the status when every species that could come has failed a hop. */
export function remarkOn(suspects: readonly Suspect[], messages: Messages): string {
  const allFail = suspects.length > 0 && suspects.every(({ met, broke }) => met || broke);
  return allFail ? ` ${messages.oneWasRandom}` : '';
}
