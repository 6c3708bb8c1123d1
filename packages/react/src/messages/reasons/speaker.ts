import type { Turn } from '@games/core/mastermind';
import type { HintMove } from '@games/core/solver';
import type { Details } from '../table';
import type { sentenceTables } from './sentences';

export type ReasonKey = keyof typeof sentenceTables.reasons | keyof typeof sentenceTables.steps;

export type DrawnPeg = HintMove['pegs'][number][number];

/** Gives a symbol as it is shown. Where a sentence states a fact about it, `look` is that fact's mark. */
export type NameOf = (symbol: number, look?: DrawnPeg) => string;

/** What it takes to put one position's reasons into words. */
export type Speaker = {
  history: readonly Turn[];
  nameOf: NameOf;
  say: (key: ReasonKey, details?: Details) => string;
  /** Such as "1, 2 or 3". */
  either: (places: readonly number[]) => string;
};
