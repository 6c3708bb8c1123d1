// Which of two results of one game to keep. Every choice here is the same in either order.
import type { Result, SaveError } from '@games/core';
import { readResults, type FinishedGame } from '@games/core/progress';
import { RESULT_PREFIX, type Records } from './keys';

type Rank = readonly (number | boolean)[];

/** The text whose rank is higher at the first place where they differ. */
export function highest(a: string, b: string, rank: (text: string) => Rank): string {
  const other = rank(b);
  const order = rank(a)
    .map((value, index) => Number(value) - Number(other[index]))
    .find(Boolean);
  return (order ?? (a > b ? 1 : -1)) > 0 ? a : b;
}

const parsed = new Map<string, Result<FinishedGame, SaveError>>();

function readOne(text: string): Result<FinishedGame, SaveError> {
  const read = readResults(text);
  if (!read.ok) return read;
  const [value] = read.value;
  return value ? { ok: true, value } : { ok: false, error: { code: 'damaged', field: 'results' } };
}

/** Remembers its answers, since each is a replay of the game. */
export function parseResult(text: string): Result<FinishedGame, SaveError> {
  const result = parsed.get(text) ?? readOne(text);
  parsed.set(text, result);
  return result;
}

/** Text that cannot be read stays in storage, for the version or the backup that can mend it. */
export function resultIn(text?: string | null): FinishedGame | undefined {
  const result = text ? parseResult(text) : undefined;
  return result?.ok ? result.value : undefined;
}

export const resultsIn = (records: Records): FinishedGame[] =>
  Object.entries(records).flatMap(
    ([key, text]) => (key.startsWith(RESULT_PREFIX) ? resultIn(text) : undefined) ?? [],
  );

/** On time beats late, and after that a win beats a loss. */
export const worthOf = ({ day, view }: FinishedGame): number =>
  (day === undefined ? 0 : 2) + (view.status === 'won' ? 1 : 0);

/** Of two results that are worth the same, the first to be finished stays. Only a newer version can judge its own. */
export function betterResult(a: string, b: string): string {
  return highest(a, b, (text) => {
    const result = parseResult(text);
    if (!result.ok) return [result.error.code === 'newer-version' ? 2 : 0];
    const { finishedAt, hintsUsed, help } = result.value;
    return [1, worthOf(result.value), -finishedAt, -hintsUsed, !!help, -text.length];
  });
}
