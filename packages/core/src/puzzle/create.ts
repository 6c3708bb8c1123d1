import type { RulesError } from '../formats/rules';
import { checkCode, score, type Code, type CodeError } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import { secretFrom } from '../mastermind/parse';
import { parseRules, symbolsOf, type PresetName, type Rules } from '../mastermind/rules';
import { createSpelling } from '../mastermind/spelling';
import { assertSeed, drawOne, seededDraw, type Draw } from '../random';
import { fail, ok, type Result } from '../result';
import { countCodes, type TooManyCodes } from '../solver/count';
import { nothingKnown } from '../solver/explain/known';
import { findCodes, type Meter } from '../solver/explain/search';
import type { Puzzle } from './game';
import { levelOf } from './level';

export type Level = 1 | 2 | 3;

export type PuzzleOptions = {
  readonly rules?: Partial<Rules>;
  /** The most clues that any one step of the solution must combine. */
  readonly level: Level;
  readonly seed: string;
  readonly secret?: Code;
};

/** As the component takes them: a preset by its name, and a secret as text. */
type WrittenOptions = Omit<PuzzleOptions, 'rules' | 'secret'> & {
  readonly rules?: PresetName | Partial<Rules>;
  readonly secret?: Code | string;
};

export type PuzzleError =
  | RulesError
  | TooManyCodes
  | CodeError
  | { readonly code: 'level-unreachable'; readonly level: number };

// Seeds depend on every number and draw in this file, so none of them may change.
const MOST_CLUES = 16;
const DRAWS_A_CLUE = 12;
/** With more symbols than this, random guesses would mostly score nothing. */
const MOST_SYMBOLS = 10;

/** Steps of search, a few seconds' worth, after which no attempt is begun. It may only ever rise. */
const MOST_WORK = 50_000_000;

/** Long codes are slow to check, so they get fewer attempts. */
const attemptsFor = ({ length }: Rules): number => (length <= 5 ? 1500 : 6000 >> (length - 2));

function drawMany(pool: readonly number[], count: number, repeats: boolean, draw: Draw): number[] {
  let left = pool;
  return Array.from({ length: count }, () => {
    const drawn = drawOne(left, draw);
    if (!repeats) left = left.filter((symbol) => symbol !== drawn);
    return drawn;
  });
}

function poolFor(rules: Rules, secret: Code, draw: Draw): number[] {
  const own = [...new Set(secret)];
  const decoys = symbolsOf(rules).filter((symbol) => !own.includes(symbol));
  return [
    ...own,
    ...drawMany(decoys, Math.min(decoys.length, MOST_SYMBOLS - own.length), false, draw),
  ];
}

/** A count of nothing tells much by itself, so such clues make easy puzzles and their absence hard ones. */
function suits(level: Level, { exact, misplaced }: Turn): boolean {
  const tellsMuch = exact === 0 || misplaced === 0;
  return level === 2 || tellsMuch === (level === 1);
}

/** Adds clues until one code fits, then drops each that is spare. Undefined if that takes too many. */
function drawClues(
  rules: Rules,
  secret: Code,
  isWanted: (clue: Turn) => boolean,
  draw: Draw,
  meter: Meter,
): Turn[] | undefined {
  const pool = poolFor(rules, secret, draw);
  const blank = nothingKnown(rules);
  const settles = (clues: readonly Turn[]): boolean =>
    findCodes(blank, clues, 2, meter).length === 1;
  const clues: Turn[] = [];
  for (let draws = 1; clues.length < MOST_CLUES; draws++) {
    const guess = drawMany(pool, rules.length, rules.repeats === 'anywhere', draw);
    const clue = { guess, ...score(secret, guess) };
    if (clue.exact === rules.length || (!isWanted(clue) && draws % DRAWS_A_CLUE)) continue;
    clues.push(clue);
    if (!settles(clues)) continue;
    return clues.reduce((kept, spare) => {
      const without = kept.filter((other) => other !== spare);
      return settles(without) ? without : kept;
    }, clues);
  }
  return undefined;
}

/**
 * A lock puzzle: exactly one code fits, no clue is spare, and it is of exactly this level.
 * @example createPuzzle({ level: 2, seed: randomSeed() })
 */
export function createPuzzle({
  rules: wanted = {},
  level,
  seed,
  secret,
}: PuzzleOptions | WrittenOptions): Result<Puzzle & { readonly level: Level }, PuzzleError> {
  assertSeed(seed);
  if (![1, 2, 3].includes(level)) throw new RangeError('level must be 1, 2 or 3.');
  const parsed = parseRules(wanted);
  if (!parsed.ok) return parsed;
  const rules = parsed.value;
  const size = countCodes(rules);
  if (!size.ok) return size;
  const chosen = secret
    ? checkCode(secretFrom(secret, createSpelling(rules)), rules, 'secret')
    : undefined;
  if (chosen?.ok === false) return chosen;

  // The level is part of the seed, or solving one level would give away the others.
  const draw = seededDraw(`puzzle ${level}/${seed}`);
  const meter = { work: 0 };
  for (let attempt = 0; attempt < attemptsFor(rules) && meter.work < MOST_WORK; attempt++) {
    const code =
      chosen?.value ?? drawMany(symbolsOf(rules), rules.length, rules.repeats === 'anywhere', draw);
    const isWanted = (clue: Turn): boolean => attempt % 4 === 3 || suits(level, clue);
    const history = drawClues(rules, code, isWanted, draw, meter);
    if (history && levelOf(rules, history, level, meter) === level)
      return ok({ rules, history, secret: code, level });
  }
  return fail({ code: 'level-unreachable', level });
}
