import type { MastermindRules, PuzzleLevel } from '@games/react';
import type { Messages } from 'use-intl';
import type { LockName } from '../progress/keys';

export type Stage = {
  /** Its name and tip are under this key in the catalogues. */
  id: keyof Messages['stages'];
  rules: Partial<MastermindRules>;
  level: PuzzleLevel;
  /** Seeds whose solutions use its idea, for each place and then for the lock that replaces it. See stages.test.ts. */
  seeds: readonly (readonly number[])[];
};

const THREE = { length: 3, min: 0, max: 9, repeats: 'never' } as const;
const FOUR = { ...THREE, length: 4 };

/** Each stage brings one new idea. Puzzles are stored by number, so add new stages at the end. */
export const stages: readonly Stage[] = [
  {
    id: 'firstLocks',
    rules: { ...THREE, min: 1, max: 6 },
    level: 1,
    seeds: [
      [29, 54],
      [27, 83],
      [3, 38],
    ],
  },
  {
    id: 'tenDigits',
    rules: THREE,
    level: 1,
    seeds: [
      [10, 64],
      [7, 11],
      [17, 19],
    ],
  },
  {
    id: 'twoRows',
    rules: THREE,
    level: 2,
    seeds: [
      [236, 314],
      [69, 293],
      [231, 321],
    ],
  },
  {
    id: 'fourPlaces',
    rules: FOUR,
    level: 1,
    seeds: [
      [46, 73],
      [20, 28],
      [15, 29],
    ],
  },
  {
    id: 'addingUp',
    rules: FOUR,
    level: 2,
    seeds: [
      [74, 106],
      [131, 30],
      [1, 72],
    ],
  },
  {
    id: 'vault',
    rules: {},
    level: 1,
    seeds: [
      [12, 19],
      [5, 67],
      [50, 69],
    ],
  },
  {
    id: 'suppose',
    rules: {},
    level: 2,
    seeds: [
      [41, 49],
      [20, 21],
      [14, 42],
    ],
  },
  {
    id: 'masterLocks',
    rules: {},
    level: 3,
    seeds: [
      [1, 9],
      [5, 4],
      [3, 8],
    ],
  },
];

export const PUZZLES_A_STAGE = 3;
/** After the last stage, the puzzles go round this many of the hardest for ever. */
const ENDLESS_STAGES = 3;

/** Puzzles count from 1. */
export function stageOf(puzzle: number): Stage {
  const index = Math.floor((puzzle - 1) / PUZZLES_A_STAGE);
  return stages[
    index < stages.length ? index : stages.length - ENDLESS_STAGES + (puzzle % ENDLESS_STAGES)
  ] as Stage;
}

export const placeOf = (lock: LockName): number => Number.parseInt(lock);

/** Past the chosen seeds, a lock's own name deals it. */
export function teachingSeed(lock: LockName): string {
  const [place = 1, attempt = 1] = lock.split('.').map(Number);
  const { seeds = [] } = stages[Math.floor((place - 1) / PUZZLES_A_STAGE)] ?? {};
  const chosen = seeds[(place - 1) % PUZZLES_A_STAGE]?.[attempt - 1];
  return chosen === undefined ? ladderLock(lock).seed : `lesson ${chosen}`;
}

/** A lock's rules, and the seed that its name gives. Release f112e6f dealt every lock by that. */
export function ladderLock(lock: LockName): Pick<Stage, 'rules' | 'level'> & { seed: string } {
  const { rules, level } = stageOf(placeOf(lock));
  return { rules, level, seed: `puzzle ${lock}` };
}
