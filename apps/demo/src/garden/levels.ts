import { presets, type Rules, type Species, type View } from '@games/core/bug-buster';
import type { Messages } from 'use-intl';

export type Level = {
  /** Its name and tip are under this key in the catalogues. */
  id: keyof Messages['levels'];
  rules: Rules;
};

const ARRIVALS: Species[] = ['bouncer', 'circler', 'edger', 'muncher', 'pacer', 'zigzagger'];

const rules = (species: number, randomness: number, changes: Partial<Rules> = {}): Rules => ({
  ...presets.habits,
  species: ARRIVALS.slice(0, species),
  randomness,
  ...changes,
});

/** A level that introduces a species deals no other. */
const meeting = (species: Species, randomness: number): Rules => ({
  ...presets.habits,
  species: [species],
  randomness,
});

/** Each level brings one new species or twist. Stars are stored by position, so add new levels at the end. */
export const levels: readonly Level[] = [
  {
    id: 'firstHops',
    // Two hops from the middle never meet a wall, and nor does the next, so the trail is one straight line.
    rules: rules(1, 0, { width: 7, height: 7, start: { x: 4, y: 4 }, watch: 2 }),
  },
  {
    id: 'roundAndRound',
    rules: rules(2, 0),
  },
  {
    id: 'whim',
    rules: rules(2, 0.05),
  },
  {
    id: 'longWay',
    rules: meeting('edger', 0.07),
  },
  {
    id: 'picnic',
    rules: meeting('muncher', 0.13),
  },
  {
    id: 'toAndFro',
    rules: meeting('pacer', 0.16),
  },
  {
    id: 'leftRight',
    rules: meeting('zigzagger', 0.17),
  },
  {
    id: 'glimpse',
    rules: rules(6, 0.17, { watch: 3 }),
  },
  {
    id: 'twoSwats',
    rules: rules(6, 0.17, { watch: 3, maxTurns: 2 }),
  },
  {
    id: 'windyDay',
    rules: rules(6, 0.25, { watch: 3, maxTurns: 2 }),
  },
];

export const MOST_STARS = 3;

/** Three for a catch at the first try, and one fewer for each miss. */
export function starsFor({ status, history }: View): number {
  return status === 'won' ? MOST_STARS + 1 - history.length : 0;
}
