import type { GameError, Result } from '@games/core';
import { limits, parseGuess, parseRules, type Rules, type Turn } from '@games/core/mastermind';
import type { Position } from '@games/core/solver';

/** A row as it is typed in. Riddles count the well placed and the wrongly placed apart. */
export type RiddleRow = { text: string; exact: number; misplaced: number };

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
  const typed = first.match(/[\p{L}\p{Nd}]/gu) ?? [];
  const rules = parseRules({
    length: typed.length,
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
