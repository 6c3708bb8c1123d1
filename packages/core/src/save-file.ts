import { fail, ok, type Result } from './result';
import { isObject } from './validation';

export type SaveError =
  | { readonly code: 'too-long'; readonly limit: number }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'wrong-format'; readonly expected: string }
  /** `field` is the part that is wrong, such as `moves.2`, or `json` when the text does not parse. */
  | { readonly code: 'damaged'; readonly field: string };

const VERSION = 1;
const MAX_SAVE_LENGTH = 100_000;

export function damaged(field: string): Result<never, SaveError> {
  return fail({ code: 'damaged', field });
}

export function writeFile(format: string, fields: object): string {
  return JSON.stringify({ format, version: VERSION, ...fields });
}

/** Reads a versioned JSON document, as an editor may have saved it. Never throws. */
export function readFile(
  text: string,
  format: string,
  limit = MAX_SAVE_LENGTH,
): Result<Record<string, unknown>, SaveError> {
  let data: unknown;
  try {
    if (text.length > limit) return fail({ code: 'too-long', limit });
    // trim() also drops a byte-order mark.
    data = JSON.parse(text.trim());
  } catch {
    return damaged('json');
  }
  if (!isObject(data) || data.format !== format) {
    return fail({ code: 'wrong-format', expected: format });
  }
  const { version } = data;
  if (typeof version === 'number' && version > VERSION) {
    return fail({ code: 'newer-version', version });
  }
  return version === VERSION ? ok(data) : damaged('version');
}

/** Plays saved moves through the rules, so a restored game is always one that could have happened. */
export function replay<Game, Move>(
  start: Game,
  moves: unknown,
  play: (game: Game, move: Move) => Result<Game>,
): Result<Game, SaveError> {
  if (!Array.isArray(moves)) return damaged('moves');
  let game = start;
  for (const [index, move] of moves.entries()) {
    const next = play(game, move as Move);
    if (!next.ok) return damaged(`moves.${index}`);
    game = next.value;
  }
  return ok(game);
}
