// The text that a component stores: core's save, and all that the player has added around it.
// It imports no game, so that each game's bundle can read its own without the others.
import { damaged, readJson, type SaveError } from '../formats/file';
import { isCount, isObject } from '../formats/rules';
import { fail, ok, type Result } from '../result';
import { readMarks, type Marks } from './marks';

export type StoredGame = {
  /** As JSON, the values that the first game began from. */
  readonly origin: string;
  /** The same in every game that follows from one first deal. */
  readonly line?: string;
  /** How many times another game has been dealt, and how many times this one has been retried. */
  readonly round: number;
  readonly retries?: number;
  /** Core's save, or empty where a host owns the game. */
  readonly save: string;
};

export type Envelope = StoredGame & Marks;

const VERSION = 1;
const MAX_ENVELOPE_LENGTH = 200_000;

export function writeEnvelope(envelope: Envelope): string {
  return JSON.stringify({ version: VERSION, ...envelope });
}

/** The values in an origin, which a readable envelope always has. */
export function valuesOf({ origin }: Pick<StoredGame, 'origin'>): unknown[] {
  return JSON.parse(origin) as unknown[];
}

/**
 * A damaged mark costs only itself: it is left out, and named in `damagedMarks`. The save inside
 * is for its own game to check. Never throws.
 */
export function readEnvelope(
  text: string,
): Result<{ envelope: Envelope; damagedMarks: string[] }, SaveError> {
  const json = readJson(text, MAX_ENVELOPE_LENGTH);
  if (!json.ok) return json;
  const data = json.value;
  if (!isObject(data) || 'format' in data) return fail({ code: 'wrong-format', expected: 'game' });

  const { version, origin, line, round, retries, save } = data;
  if (!isCount(version) || version < 1) return damaged('version');
  if (version > VERSION) return fail({ code: 'newer-version', version });
  const values = typeof origin === 'string' && readJson(origin, MAX_ENVELOPE_LENGTH);
  if (!values || !values.ok || !Array.isArray(values.value)) return damaged('origin');
  if (line !== undefined && typeof line !== 'string') return damaged('line');
  if (!isCount(round)) return damaged('round');
  if (retries !== undefined && !isCount(retries)) return damaged('retries');
  if (typeof save !== 'string') return damaged('save');

  const { marks, damagedMarks } = readMarks(data);
  return ok({ envelope: { origin, line, round, retries, save, ...marks }, damagedMarks });
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** An origin as text that compares by value, so that the order of the rules cannot restart a stored game. */
export function originKey(stored: Pick<StoredGame, 'origin'>): string {
  return JSON.stringify(valuesOf(stored), withSortedKeys);
}
