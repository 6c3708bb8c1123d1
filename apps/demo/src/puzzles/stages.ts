import type { MastermindRules, PuzzleLevel } from '@games/react';
import type { Messages } from 'use-intl';
import type { LockName } from '../progress/keys';

export type Stage = {
  /** Its name and tip are under this key in the catalogues. */
  id: keyof Messages['stages'];
  rules: Partial<MastermindRules>;
  level: PuzzleLevel;
};

const THREE = { length: 3, min: 0, max: 9, repeats: 'never' } as const;
const FOUR = { ...THREE, length: 4 };

/** Each stage brings one new idea. Puzzles are stored by number, so add new stages at the end. */
export const stages: readonly Stage[] = [
  {
    id: 'firstLocks',
    rules: { ...THREE, min: 1, max: 6 },
    level: 1,
  },
  {
    id: 'tenDigits',
    rules: THREE,
    level: 1,
  },
  {
    id: 'twoRows',
    rules: THREE,
    level: 2,
  },
  {
    id: 'fourPlaces',
    rules: FOUR,
    level: 1,
  },
  {
    id: 'addingUp',
    rules: FOUR,
    level: 2,
  },
  {
    id: 'vault',
    rules: {},
    level: 1,
  },
  {
    id: 'suppose',
    rules: {},
    level: 2,
  },
  {
    id: 'masterLocks',
    rules: {},
    level: 3,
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

/** What deals a lock of the ladder. */
export function ladderLock(lock: LockName): Omit<Stage, 'id'> & { seed: string } {
  const { rules, level } = stageOf(placeOf(lock));
  return { rules, level, seed: `puzzle ${lock}` };
}
