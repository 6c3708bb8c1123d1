import * as v from 'valibot';
import type * as bugBuster from '../bug-buster';
import { earlyEndingOf } from '../ending';
import type * as mastermind from '../mastermind';
import type { Help } from '../progress/marks';
import type * as lock from '../puzzle/game';
import { ok, type Result } from '../result';
import type * as safari from '../safari';
import { readBugBuster, writeBugBuster } from './bug-buster-result';
import { checkFormat, damaged, readJson, writeFile } from './file';
import type { Format, SaveError } from './file';
import { readPuzzle, writePuzzle } from './puzzle-result';
import { isObject } from './rules';
import { readSafari, writeSafari } from './safari-result';
import { parseShape } from './shape';
import { readMastermind, writeMastermind } from './mastermind-result';

/** A finished game, as the statistics keep it. The union is open: a later release may add a `game`, so pass over one that you do not know. */
export type FinishedGame = {
  /** Results with the same id are the same game. Up to 64 letters, digits and dashes. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  /** The day's number, for a daily puzzle. */
  readonly day?: number;
  readonly hintsUsed: number;
  readonly help?: Help;
} & (
  | { readonly game: 'mastermind'; readonly view: mastermind.View }
  | { readonly game: 'bug-buster'; readonly view: bugBuster.View }
  | { readonly game: 'mastermind-puzzle'; readonly view: lock.View }
  | { readonly game: 'safari'; readonly view: safari.View }
);

const READERS = {
  mastermind: readMastermind,
  'mastermind-puzzle': readPuzzle,
  'bug-buster': readBugBuster,
  safari: readSafari,
};

const RESULT: Format = { name: 'result', newest: 4 };
const STATISTICS: Format = { name: 'statistics', newest: 4, maxLength: 20_000_000 };
const LATEST_TIME = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const commonSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/i)),
  finishedAt: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_TIME)),
  day: v.optional(v.pipe(v.number(), v.safeInteger())),
  hintsUsed: count,
  help: v.optional(v.object({ hints: count, undos: count, wrongAnswers: count })),
  game: v.picklist(['mastermind', 'mastermind-puzzle', 'bug-buster', 'safari']),
});

/** The oldest version that can hold a result. An older reader passes over `help`. */
function versionFor({ game, view }: FinishedGame): number {
  if (view.endReason) return 4;
  if (game === 'mastermind-puzzle') return 3;
  return view.gaveUp || game === 'safari' || (game === 'mastermind' && view.rules.alphabet) ? 2 : 1;
}

function writePlay({ game, view }: FinishedGame): object {
  if (game === 'safari') return writeSafari(view);
  if (game === 'mastermind-puzzle') return writePuzzle(view);
  return game === 'mastermind' ? writeMastermind(view) : writeBugBuster(view);
}

function toStored(result: FinishedGame): object {
  const { id, finishedAt, day, hintsUsed, help, game, view } = result;
  const played = { ...writePlay(result), ...earlyEndingOf(view) };
  return { id, finishedAt, day, hintsUsed, help, game, ...played };
}

function fromStored(input: unknown): Result<FinishedGame, SaveError> {
  const common = parseShape(commonSchema, input);
  if (!common.ok) return common;
  const view = READERS[common.value.game](input);
  if (!view.ok) return view;
  if (view.value.status === 'playing') return damaged('moves');
  if (isObject(input) && input.gaveUp && view.value.endReason) return damaged('endReason');
  return ok({ ...common.value, view: view.value } as FinishedGame);
}

function fromExport({ results }: Record<string, unknown>): Result<FinishedGame[], SaveError> {
  if (!Array.isArray(results)) return damaged('results');
  const byId = new Map<string, FinishedGame>();
  for (const [index, stored] of results.entries()) {
    const result = fromStored(stored);
    if (!result.ok)
      return damaged(`results.${index}.${'field' in result.error ? result.error.field : 'id'}`);
    if (!byId.has(result.value.id)) byId.set(result.value.id, result.value);
  }
  return ok([...byId.values()]);
}

/** One result as short, versioned JSON text. */
export function writeResult(result: FinishedGame): string {
  return writeFile(RESULT, versionFor(result), toStored(result));
}

/** Many results as the text of one file. */
export function exportResults(results: readonly FinishedGame[]): string {
  const version = results.reduce((most, result) => Math.max(most, versionFor(result)), 1);
  return writeFile(STATISTICS, version, { results: results.map(toStored) });
}

/** Reads what `writeResult` or `exportResults` wrote: all of it or none, without repeated ids. Never throws. */
export function readResults(text: string): Result<FinishedGame[], SaveError> {
  const json = readJson(text, STATISTICS.maxLength);
  if (!json.ok) return json;
  const isOne = isObject(json.value) && json.value.format === RESULT.name;
  const file = checkFormat(json.value, isOne ? RESULT : STATISTICS);
  if (!file.ok) return file;
  if (!isOne) return fromExport(file.value);
  const result = fromStored(file.value);
  return result.ok ? ok([result.value]) : result;
}
