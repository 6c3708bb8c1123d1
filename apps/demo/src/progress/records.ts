import { furthest, readProgress } from '@games/core/progress';
import { betterResult, highest, parseResult } from './order';
import { parseRound } from './round';

type RecordKind = {
  keys: RegExp;
  /** Whether the text is whole. */
  accepts: (text: string) => boolean;
  /** Which of two texts to keep. But for a setting, it is the same in either order. */
  keep: (here: string, offered: string) => string;
};

/** How a lock ended in release f112e6f: a day's has its hints, and whether it was begun late. */
export const LOCK_OUTCOME = /^(solved|shown)(?: (\d{1,4})( late)?)?$/;

/** A time, then a path and a query. The path is one name, so it cannot lead to another site. */
export const BOOKMARK = /^(\d{1,16}) (\/[a-z-]+\/)(?:\?(\S*))?$/;

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);

const numberAt = (text: string, index: number): number => Number(text.split(' ')[index] ?? 0);

function plainKind(
  keys: RegExp,
  texts: RegExp,
  rank: Parameters<typeof highest>[2] = () => [],
): RecordKind {
  const accepts = matching(texts);
  const keep: RecordKind['keep'] = (a, b) =>
    highest(a, b, (text) => (accepts(text) ? [1, ...rank(text)] : [0]));
  return { keys, accepts, keep };
}

function setting(keys: RegExp, texts: RegExp): RecordKind {
  const accepts = matching(texts);
  return { keys, accepts, keep: (here, offered) => (accepts(here) ? here : offered) };
}

/** All that a backup holds. A key is of the first kind that it matches. */
export const RECORD_KINDS = {
  result: {
    keys: /^games:result:/,
    accepts: (text) => parseResult(text).ok,
    keep: betterResult,
  },
  // A round with no password left is one whose game is over.
  round: plainKind(/^games:play:.+:secret$/, /^\d{1,9}( [\w-]+)?$/, (text) => {
    const { round, lock } = parseRound(text);
    return [round, !lock];
  }),
  onTime: plainKind(/^games:daily:[a-z-]+:on-time-\d+$/, /^yes$/),
  lastMove: plainKind(/^games:daily:[a-z-]+:in-progress$/, /^(\d+ \d+ \d{1,16})?$/, (text) => [
    numberAt(text, 2),
  ]),
  game: {
    keys: /^games:(play|daily|challenge):/,
    accepts(text) {
      const read = readProgress(text);
      return read.ok || read.error.code === 'newer-version';
    },
    keep: furthest,
  },
  stars: plainKind(/^games:garden:\d+$/, /^[1-3]$/, (text) => [Number(text)]),
  lockOutcome: plainKind(/^games:(lock|puzzle):\d+$/, LOCK_OUTCOME, (text) => {
    const [, ending, hints = 0, late] = LOCK_OUTCOME.exec(text) ?? [];
    return [!late, ending === 'solved', -Number(hints)];
  }),
  bookmark: plainKind(/^games:bookmark:/, BOOKMARK, (text) => [numberAt(text, 0)]),
  helpOffer: plainKind(/^games:help-offered:[a-z-]+$/, /^yes$/),
  theme: setting(/^games:theme$/, /^(auto|light|dark)$/),
  language: setting(/^games:language$/, /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i),
  checkNotes: setting(/^games:check-notes$/, /^(on|off)$/),
} satisfies Record<string, RecordKind>;

export function kindOf(key: string): RecordKind | undefined {
  return Object.values<RecordKind>(RECORD_KINDS).find(({ keys }) => keys.test(key));
}
