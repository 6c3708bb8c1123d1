import type { MastermindRules, PuzzleLevel } from '@games/react';
import { seedOfDay } from './seed';

const SATURDAY = 5;

/** A day's lock: four digits, and harder at the weekend. Its seed is its own, so it tells nothing of the password. */
export function lockOf(day: number): {
  rules: Partial<MastermindRules>;
  level: PuzzleLevel;
  seed: string;
} {
  return {
    rules: { length: 4, min: 0, max: 9, repeats: 'never' },
    level: day % 7 >= SATURDAY ? 2 : 1,
    seed: `${seedOfDay(day)} lock`,
  };
}
