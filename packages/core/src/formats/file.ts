import { isReason } from '../ending';
import { fail, ok, type Result } from '../result';
import { isObject, type RulesError } from './rules';

export type SaveError =
  | { readonly code: 'too-long'; readonly limit: number }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'wrong-format'; readonly expected: string }
  /** `field` is the part that is wrong, such as `moves.2`, or `json` when the text does not parse. */
  | { readonly code: 'damaged'; readonly field: string };

/** A kind of versioned JSON document. Every version from 1 to `newest` can be read. */
export type Format = { name: string; newest: number; maxLength?: number };

const MAX_SAVE_LENGTH = 100_000;

export function damaged(field: string): Result<never, SaveError> {
  return fail({ code: 'damaged', field });
}

/** Pass the oldest version that can hold the fields, since an older tab may still be open. */
export function writeFile({ name }: Format, version: number, fields: object): string {
  return JSON.stringify({ format: name, version, ...fields });
}

/** No format nests this deep. Code that walks a value, as `JSON.stringify` does, would overflow the stack. */
const MAX_DEPTH = 20;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => nestsWithin(item, depth - 1));
}

/** Reads JSON as an editor may have saved it. Never throws. */
export function readJson(text: string, maxLength = MAX_SAVE_LENGTH): Result<unknown, SaveError> {
  try {
    if (text.length > maxLength) return fail({ code: 'too-long', limit: maxLength });
    // trim() also drops a byte-order mark.
    const value: unknown = JSON.parse(text.trim());
    return nestsWithin(value, MAX_DEPTH) ? ok(value) : damaged('json');
  } catch {
    return damaged('json');
  }
}

export function readFile(text: string, format: Format): Result<Record<string, unknown>, SaveError> {
  const json = readJson(text, format.maxLength);
  return json.ok ? checkFormat(json.value, format) : json;
}

export function checkFormat(
  data: unknown,
  { name, newest }: Format,
): Result<Record<string, unknown>, SaveError> {
  if (!isObject(data) || data.format !== name)
    return fail({ code: 'wrong-format', expected: name });
  const { version } = data;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    return damaged('version');
  return version > newest ? fail({ code: 'newer-version', version }) : ok(data);
}

/** Opens a game's save as far as its rules, which the other fields are checked against. */
export function readSave<Rules>(
  text: string,
  format: Format,
  parseRules: (input: unknown) => Result<Rules, RulesError>,
): Result<{ rules: Rules; fields: Record<string, unknown> }, SaveError> {
  const file = readFile(text, format);
  if (!file.ok) return file;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  return ok({ rules: rules.value, fields: file.value });
}

/** Plays saved moves through the rules, so a restored game is always one that could have happened. */
export function replay<Game, Move>(
  start: Game,
  { moves, gaveUp, endReason }: Record<string, unknown>,
  actions: {
    play: (game: Game, move: Move) => Result<Game>;
    giveUp: (game: Game) => Result<Game>;
    end: (game: Game, reason: string) => Result<Game>;
  },
): Result<Game, SaveError> {
  if (!Array.isArray(moves)) return damaged('moves');
  let game = start;
  for (const [index, move] of moves.entries()) {
    const next = actions.play(game, move as Move);
    if (!next.ok) return damaged(`moves.${index}`);
    game = next.value;
  }
  if (endReason !== undefined) {
    const ended = !gaveUp && isReason(endReason) && actions.end(game, endReason);
    return ended && ended.ok ? ended : damaged('endReason');
  }
  if (!gaveUp) return ok(game);
  const ended = actions.giveUp(game);
  return gaveUp === true && ended.ok ? ended : damaged('gaveUp');
}
