import type { Turn } from './game';
import type { Rules } from './rules';

/** Whether counting alone shows that no password gives this answer. The solver finds the rest. */
export function isImpossible({ guess, exact, misplaced }: Turn, rules: Rules): boolean {
  const common = exact + misplaced;
  const countable = [exact, misplaced].every((count) => Number.isInteger(count) && count >= 0);
  if (!countable || common > rules.length) return true;
  // With every other symbol in place, the last has nowhere else to be.
  if (common === rules.length && misplaced === 1) return true;
  const guessed = new Set(guess).size;
  const leftOut = rules.max - rules.min + 1 - rules.length;
  return rules.repeats !== 'anywhere' && (common > guessed || common < guessed - leftOut);
}
