import type { Turn } from '../mastermind/game';
import type { PresetName, Rules } from '../mastermind/rules';

/** Where the rules are silent, the clues give the length, and say whether 0 is a digit. */
export function rulesForClues(
  clues: readonly Turn[],
  rules: PresetName | Partial<Rules> = {},
): PresetName | Partial<Rules> {
  if (typeof rules === 'string') return rules;
  const hasZero = clues.some(({ guess }) => guess.includes(0));
  return {
    ...rules,
    length: rules.length ?? clues[0]?.guess.length,
    min: rules.min ?? (hasZero ? 0 : undefined),
  };
}
