import type { GameError, Result } from '@games/core';
import { limits, parseGuess, parseRules, type Rules, type Turn } from '@games/core/mastermind';
import type { Position } from '@games/core/solver';

/** A row as it is typed in. Riddles count the well placed and the wrongly placed apart. */
export type RiddleRow = { text: string; exact: number; misplaced: number };

export const MOST_ROWS = limits.maxTurns.max - 1;

/** For the address, as `682.1.0_614.0.1`. */
export function writeRows(rows: readonly RiddleRow[]): string {
  return rows
    .map(({ text, exact, misplaced }) => [symbolsIn(text).join(''), exact, misplaced])
    .filter(([symbols]) => symbols)
    .map((fields) => fields.join('.'))
    .join('_');
}

export function rowsFrom(written: string): RiddleRow[] {
  return [...written.matchAll(/([\p{L}\p{Nd}]+)\.([0-8])\.([0-8])/gu)]
    .slice(0, MOST_ROWS)
    .map(([, text = '', exact, misplaced]) => ({
      text,
      exact: Number(exact),
      misplaced: Number(misplaced),
    }));
}

const symbolsIn = (text: string): string[] => text.normalize('NFKC').match(/[\p{L}\p{Nd}]/gu) ?? [];

export type RiddleError = { row?: number; error: GameError; rules?: Rules };

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The first row sets the length, and whether the code is of digits or letters. Blank rows are skipped. */
export function readRiddle(
  rows: readonly RiddleRow[],
  repeats: boolean,
): Result<Position, RiddleError> {
  const filled = rows
    .map((row, index) => ({ ...row, number: index + 1 }))
    .filter(({ text }) => text.trim());
  const first = filled[0]?.text.normalize('NFKC') ?? '';

  const rules = parseRules({
    length: symbolsIn(first).length,
    min: 0,
    maxTurns: limits.maxTurns.max,
    repeats: repeats ? 'anywhere' : 'in-guesses',
    alphabet: /\p{Nd}/u.test(first) ? undefined : LETTERS,
  });
  if (!rules.ok) return { ok: false, error: { error: rules.error } };

  const history: Turn[] = [];
  for (const { text, exact, misplaced, number } of filled) {
    const guess = parseGuess(text, rules.value);
    if (!guess.ok)
      return { ok: false, error: { row: number, error: guess.error, rules: rules.value } };
    history.push({ guess: guess.value, exact, misplaced });
  }
  return { ok: true, value: { rules: rules.value, history } };
}
