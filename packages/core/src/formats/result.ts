import * as v from 'valibot';
import type * as bugBuster from '../bug-buster';
import type * as mastermind from '../mastermind';
import { ok, type Result } from '../result';
import { readBugBuster, writeBugBuster } from './bug-buster-result';
import { damaged, readFile, writeFile, type Format, type SaveError } from './file';
import { parseShape } from './shape';
import { readMastermind, writeMastermind } from './mastermind-result';

/** A finished game, as the statistics keep it. */
export type GameResult = {
  /** Results with the same id are the same game. Up to 64 letters, digits and dashes. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  /** The day's number, for a daily puzzle. */
  readonly day?: number;
  readonly hintsUsed: number;
} & (
  | { readonly game: 'mastermind'; readonly view: mastermind.View }
  | { readonly game: 'bug-buster'; readonly view: bugBuster.View }
);

const RESULT: Format = { name: 'result', newest: 2 };
const STATISTICS: Format = { name: 'statistics', newest: 2, maxLength: 20_000_000 };
const LATEST_TIME = 8.64e15;

const commonSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/i)),
  finishedAt: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_TIME)),
  day: v.optional(v.pipe(v.number(), v.safeInteger())),
  hintsUsed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  game: v.picklist(['mastermind', 'bug-buster']),
});

const needsVersion2 = ({ game, view }: GameResult): boolean =>
  !!view.gaveUp || (game === 'mastermind' && !!view.rules.alphabet);

const versionFor = (results: readonly GameResult[]): number =>
  results.some(needsVersion2) ? 2 : 1;

function toStored({ id, finishedAt, day, hintsUsed, game, view }: GameResult): object {
  const played = game === 'mastermind' ? writeMastermind(view) : writeBugBuster(view);
  return { id, finishedAt, day, hintsUsed, game, ...played, ...(view.gaveUp && { gaveUp: true }) };
}

function fromStored(input: unknown): Result<GameResult, SaveError> {
  const common = parseShape(commonSchema, input);
  if (!common.ok) return common;
  const view = common.value.game === 'mastermind' ? readMastermind(input) : readBugBuster(input);
  if (!view.ok) return view;
  if (view.value.status === 'playing') return damaged('moves');
  return ok({ ...common.value, view: view.value } as GameResult);
}

/** One result as short, versioned JSON text. */
export function writeResult(result: GameResult): string {
  return writeFile(RESULT, versionFor([result]), toStored(result));
}

/** Never throws. */
export function readResult(text: string): Result<GameResult, SaveError> {
  const file = readFile(text, RESULT);
  return file.ok ? fromStored(file.value) : file;
}

/** Many results as the text of one file. */
export function exportResults(results: readonly GameResult[]): string {
  return writeFile(STATISTICS, versionFor(results), { results: results.map(toStored) });
}

/** Reads a whole file or none of it, and drops repeated ids. Never throws. */
export function importResults(text: string): Result<GameResult[], SaveError> {
  const file = readFile(text, STATISTICS);
  if (!file.ok) return file;
  if (!Array.isArray(file.value.results)) return damaged('results');
  const byId = new Map<string, GameResult>();
  for (const [index, stored] of file.value.results.entries()) {
    const result = fromStored(stored);
    if (!result.ok)
      return damaged(`results.${index}.${'field' in result.error ? result.error.field : 'id'}`);
    if (!byId.has(result.value.id)) byId.set(result.value.id, result.value);
  }
  return ok([...byId.values()]);
}
