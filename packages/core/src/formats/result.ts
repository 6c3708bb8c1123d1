import * as v from 'valibot';
import type * as bugBuster from '../bug-buster';
import type * as mastermind from '../mastermind';
import { fail, ok, type Result } from '../result';
import type * as safari from '../safari';
import { readBugBuster, writeBugBuster } from './bug-buster-result';
import { damaged, readFile, writeFile, type Format, type SaveError } from './file';
import { readSafari, writeSafari } from './safari-result';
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

/** A finished safari. It stands apart from `GameResult`, which programs tell apart by two names. */
export type SafariResult = Omit<GameResult, 'game' | 'view'> & {
  readonly game: 'safari';
  readonly view: safari.View;
};

export type AnyResult = GameResult | SafariResult;

const READERS = { mastermind: readMastermind, 'bug-buster': readBugBuster, safari: readSafari };

const RESULT: Format = { name: 'result', newest: 2 };
const STATISTICS: Format = { name: 'statistics', newest: 2, maxLength: 20_000_000 };
const LATEST_TIME = 8.64e15;

const commonSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/i)),
  finishedAt: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_TIME)),
  day: v.optional(v.pipe(v.number(), v.safeInteger())),
  hintsUsed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  game: v.picklist(['mastermind', 'bug-buster', 'safari']),
});

const needsVersion2 = ({ game, view }: AnyResult): boolean =>
  !!view.gaveUp || game === 'safari' || (game === 'mastermind' && !!view.rules.alphabet);

const versionFor = (results: readonly AnyResult[]): number => (results.some(needsVersion2) ? 2 : 1);

function writePlay({ game, view }: AnyResult): object {
  if (game === 'safari') return writeSafari(view);
  return game === 'mastermind' ? writeMastermind(view) : writeBugBuster(view);
}

function toStored(result: AnyResult): object {
  const { id, finishedAt, day, hintsUsed, game, view } = result;
  const played = writePlay(result);
  return { id, finishedAt, day, hintsUsed, game, ...played, ...(view.gaveUp && { gaveUp: true }) };
}

function fromStored(input: unknown): Result<AnyResult, SaveError> {
  const common = parseShape(commonSchema, input);
  if (!common.ok) return common;
  const view = READERS[common.value.game](input);
  if (!view.ok) return view;
  if (view.value.status === 'playing') return damaged('moves');
  return ok({ ...common.value, view: view.value } as AnyResult);
}

/** One result as short, versioned JSON text. */
export function writeResult(result: AnyResult): string {
  return writeFile(RESULT, versionFor([result]), toStored(result));
}

/** Never throws. */
export function readAnyResult(text: string): Result<AnyResult, SaveError> {
  const file = readFile(text, RESULT);
  return file.ok ? fromStored(file.value) : file;
}

/** As `readAnyResult`, for a program that keeps no safaris. It refuses one as `wrong-format`. */
export function readResult(text: string): Result<GameResult, SaveError> {
  const result = readAnyResult(text);
  if (!result.ok) return result;
  return result.value.game === 'safari'
    ? fail({ code: 'wrong-format', expected: RESULT.name })
    : ok(result.value);
}

/** Many results as the text of one file. */
export function exportResults(results: readonly AnyResult[]): string {
  return writeFile(STATISTICS, versionFor(results), { results: results.map(toStored) });
}

/** Reads a whole file or none of it, and drops repeated ids. Never throws. */
export function importAllResults(text: string): Result<AnyResult[], SaveError> {
  const file = readFile(text, STATISTICS);
  if (!file.ok) return file;
  if (!Array.isArray(file.value.results)) return damaged('results');
  const byId = new Map<string, AnyResult>();
  for (const [index, stored] of file.value.results.entries()) {
    const result = fromStored(stored);
    if (!result.ok)
      return damaged(`results.${index}.${'field' in result.error ? result.error.field : 'id'}`);
    if (!byId.has(result.value.id)) byId.set(result.value.id, result.value);
  }
  return ok([...byId.values()]);
}

/** As `importAllResults`, with the safaris left out. */
export function importResults(text: string): Result<GameResult[], SaveError> {
  const results = importAllResults(text);
  return results.ok ? ok(results.value.filter((result) => result.game !== 'safari')) : results;
}
