import type { Code, Rules } from '@games/core/mastermind';
import type { AnyChallenge } from '@games/core/progress';
import { createPuzzle } from '@games/core/puzzle';

/** The easiest lock that opens with this code. Undefined if the rules allow none. */
export function makeLock(rules: Rules, secret: Code, seed: string): AnyChallenge | undefined {
  for (const level of [1, 2, 3] as const) {
    const made = createPuzzle({ rules, level, seed, secret });
    if (made.ok) return { game: 'mastermind-puzzle', rules, clues: made.value.history };
  }
  return undefined;
}
