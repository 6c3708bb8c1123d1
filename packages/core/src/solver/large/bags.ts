import type { Code } from '../../mastermind/code';
import { symbolsOf, type Rules } from '../../mastermind/rules';
import type { Position } from '../check';

/**
 * Exact plus misplaced depends only on which symbols a code holds: its bag. No clue can tell apart
 * the symbols that were never guessed, so one blank stands for them all.
 */
export type Bag = {
  /** In ascending order, with the blanks last. */
  symbols: Code;
  /** The ways to fill in the blanks of one arrangement. */
  fillings: number;
  /** Its arrangements times their fillings. */
  codes: number;
};

export const blankOf = (rules: Rules): number => rules.max + 1;

export function unguessedSymbols({ rules, history }: Position): number[] {
  return symbolsOf(rules).filter((symbol) => !history.some(({ guess }) => guess.includes(symbol)));
}

/** Every bag that shares the right number of symbols with each guess. */
export function fittingBags(position: Position): Bag[] {
  const { rules, history } = position;
  const { length } = rules;
  const repeats = rules.repeats === 'anywhere';
  const blank = blankOf(rules);
  const unguessed = unguessedSymbols(position);
  const choices = [...symbolsOf(rules).filter((symbol) => !unguessed.includes(symbol)), blank];
  const copiesInGuesses = choices.map((symbol) =>
    history.map(({ guess }) => guess.filter((other) => other === symbol).length),
  );
  // For each size of bag so far, the symbols that each clue still has to share with it.
  const owed = Array.from({ length: length + 1 }, () =>
    history.map(({ exact, misplaced }) => exact + misplaced),
  );
  const symbols: number[] = [];
  const bags: Bag[] = [];

  function canAdd(size: number, choice: number, copy: number): boolean {
    const inGuess = copiesInGuesses[choice]!;
    for (let clue = 0; clue < inGuess.length; clue++) {
      const left = owed[size]![clue]! - (copy <= inGuess[clue]! ? 1 : 0);
      if (left < 0 || left >= length - size) return false;
      owed[size + 1]![clue] = left;
    }
    return true;
  }

  function grow(
    size: number,
    last: number,
    copies: number,
    orders: number,
    fillings: number,
  ): void {
    if (size === length)
      return void bags.push({ symbols: [...symbols], fillings, codes: orders * fillings });
    for (let choice = last; choice < choices.length; choice++) {
      const copy = choice === last ? copies + 1 : 1;
      const stock = choices[choice] === blank ? unguessed.length : 1;
      const ways = repeats ? stock : stock - copy + 1;
      if (ways <= 0 || !canAdd(size, choice, copy)) continue;
      symbols[size] = choices[choice]!;
      grow(size + 1, choice, copy, (orders * (size + 1)) / copy, fillings * ways);
    }
  }
  grow(0, 0, 0, 1, 1);
  return bags;
}
