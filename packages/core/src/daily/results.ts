import * as v from 'valibot';
import * as bugBuster from '../bug-buster';
import { canHop, isInside } from '../bug-buster/grid';
import * as mastermind from '../mastermind';
import { fail, ok, type Result } from '../result';
import { damaged, readFile, replay, writeFile, type SaveError } from '../save-file';
import { expand, shorten } from './preset-name';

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

const MAX_FILE_LENGTH = 20_000_000;
const LATEST_TIME = 8.64e15;

// Cells are written as two digits, counted from 0, so that ten thousand results fit in localStorage.
const cellText = (cell?: bugBuster.Cell): string => (cell ? `${cell.x - 1}${cell.y - 1}` : '');
const cellFrom = (text: string): bugBuster.Cell => ({
  x: Number(text[0]) + 1,
  y: Number(text[1]) + 1,
});

function toStored({ id, finishedAt, day, hintsUsed, game, view }: GameResult): object {
  const common = { id, finishedAt, day, hintsUsed, game };
  if (game === 'mastermind') {
    const moves = view.history.map(({ guess }) => guess.join(''));
    return {
      ...common,
      rules: shorten(mastermind.presets, view.rules),
      secret: view.secret?.join(''),
      moves,
    };
  }
  return {
    ...common,
    rules: shorten(bugBuster.presets, view.rules),
    species: view.species,
    crumb: cellText(view.crumb) || undefined,
    hops: [...view.watched, ...view.history].map(({ to, crumb }) => cellText(to) + cellText(crumb)),
    moves: view.history.map(({ pick }) => cellText(pick)),
  };
}

const text = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const count = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const storedSchema = /* @__PURE__ */ (() =>
  v.object({
    id: text(/^[a-z\d-]{1,64}$/i),
    finishedAt: count(LATEST_TIME),
    day: v.optional(v.pipe(v.number(), v.integer())),
    hintsUsed: count(Number.MAX_SAFE_INTEGER),
    game: v.picklist(['mastermind', 'bug-buster']),
    rules: v.unknown(),
    moves: v.array(text(/^\d{2,8}$/)),
    secret: v.optional(v.string(), ''),
    species: v.optional(v.string()),
    crumb: v.optional(text(/^\d\d$/)),
    hops: v.optional(v.array(text(/^(\d\d){1,2}$/)), []),
  }))();

type Stored = v.InferOutput<typeof storedSchema>;

function mastermindView(stored: Stored): Result<mastermind.View, SaveError> {
  const rules = mastermind.parseRules(expand(mastermind.presets, stored.rules));
  if (!rules.ok) return damaged('rules');
  const secret = mastermind.parseSecret(stored.secret, rules.value);
  if (!secret.ok) return damaged('secret');
  const start: mastermind.Game = { rules: rules.value, secret: secret.value, guesses: [] };
  const game = replay(
    start,
    stored.moves.map((move) => Array.from(move, Number)),
    mastermind.play,
  );
  return game.ok ? ok(mastermind.toView(game.value)) : game;
}

function bugBusterView(stored: Stored): Result<bugBuster.View, SaveError> {
  const parsed = bugBuster.parseRules(expand(bugBuster.presets, stored.rules));
  if (!parsed.ok) return damaged('rules');
  const rules = parsed.value;
  const species = rules.species.find((known) => known === stored.species);
  if (!species && rules.species.length) return damaged('species');

  const stops = [rules.start, ...stored.hops.map(cellFrom)];
  const hops = stored.hops.map((hop, index): bugBuster.Hop => ({
    from: stops[index] as bugBuster.Cell,
    to: cellFrom(hop),
    ...(hop.length > 2 && { crumb: cellFrom(hop.slice(2)) }),
  }));
  const picks = stored.moves.map(cellFrom);
  const crumb = stored.crumb ? cellFrom(stored.crumb) : undefined;
  if (crumb && !isInside(crumb, rules)) return damaged('crumb');
  if (
    hops.length !== rules.watch + picks.length ||
    !hops.every(({ from, to }) => canHop(from, to, rules))
  )
    return damaged('hops');

  const view = bugBuster.toView({ rules, species, crumb, hops, picks });
  const isLegal = ({ from, pick, caught }: bugBuster.Turn, turn: number): boolean =>
    turn < rules.maxTurns && canHop(from, pick, rules) && (!caught || turn === picks.length - 1);
  return view.history.every(isLegal) ? ok(view) : damaged('moves');
}

function fromStored(input: unknown): Result<GameResult, SaveError> {
  const parsed = v.safeParse(storedSchema, input, { abortEarly: true });
  if (!parsed.success) return damaged(v.getDotPath(parsed.issues[0]) ?? 'id');
  const { id, finishedAt, day, hintsUsed, game } = parsed.output;
  const view = (game === 'mastermind' ? mastermindView : bugBusterView)(parsed.output);
  if (!view.ok) return view;
  if (view.value.status === 'playing') return damaged('moves');
  return ok({
    id,
    finishedAt,
    ...(day !== undefined && { day }),
    hintsUsed,
    game,
    view: view.value,
  } as GameResult);
}

/** One result as short, versioned JSON text. */
export function writeResult(result: GameResult): string {
  return writeFile('result', toStored(result));
}

/** Never throws. */
export function readResult(text: string): Result<GameResult, SaveError> {
  const file = readFile(text, 'result');
  return file.ok ? fromStored(file.value) : file;
}

/** Many results as the text of one file. */
export function exportResults(results: readonly GameResult[]): string {
  return writeFile('statistics', { results: results.map(toStored) });
}

/** Reads a whole file or none of it, and drops repeated ids. Never throws. */
export function importResults(text: string): Result<GameResult[], SaveError> {
  const file = readFile(text, 'statistics', MAX_FILE_LENGTH);
  if (!file.ok) return file;
  if (!Array.isArray(file.value.results)) return damaged('results');
  const byId = new Map<string, GameResult>();
  for (const [index, stored] of file.value.results.entries()) {
    const result = fromStored(stored);
    if (!result.ok)
      return fail({
        code: 'damaged',
        field: `results.${index}.${'field' in result.error ? result.error.field : 'id'}`,
      });
    if (!byId.has(result.value.id)) byId.set(result.value.id, result.value);
  }
  return ok([...byId.values()]);
}
