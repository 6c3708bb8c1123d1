import type { Result } from '../result';
import { alphabetFault, charactersOf } from './alphabet';
import {
  isObject,
  oneOf,
  parseFields,
  refuseRules,
  wholeNumber,
  type Range,
  type RulesError,
} from '../formats/rules';

export type Rules = {
  /** Symbols in a code, 2 to 8. */
  readonly length: number;
  /** The lowest symbol, from 0. */
  readonly min: number;
  /** The highest symbol, up to 9. */
  readonly max: number;
  /** Guesses allowed, 1 to 30. */
  readonly maxTurns: number;
  /** Where a symbol may appear twice. */
  readonly repeats: 'never' | 'in-guesses' | 'anywhere';
  /** Every guess must fit all the clues so far. */
  readonly hardMode: boolean;
  /** 2 to 36 characters to play with in place of digits. It sets `min` to 0 and `max` to the last one's index. */
  readonly alphabet?: string;
};

export type PresetName = 'password' | 'classic' | 'bullsAndCows' | 'superMastermind';

export const presets: Readonly<Record<PresetName, Rules>> = {
  password: { length: 5, min: 1, max: 9, maxTurns: 10, repeats: 'in-guesses', hardMode: false },
  classic: { length: 4, min: 1, max: 6, maxTurns: 10, repeats: 'anywhere', hardMode: false },
  bullsAndCows: { length: 4, min: 0, max: 9, maxTurns: 10, repeats: 'never', hardMode: false },
  superMastermind: {
    length: 5,
    min: 1,
    max: 8,
    maxTurns: 12,
    repeats: 'anywhere',
    hardMode: false,
  },
};

/** The range of each rule that is a whole number. */
export const limits: Readonly<Record<'length' | 'min' | 'max' | 'maxTurns', Range>> = {
  length: { min: 2, max: 8 },
  min: { min: 0, max: 8 },
  max: { min: 1, max: 9 },
  maxTurns: { min: 1, max: 30 },
};

/** Checks rules from outside, or a preset's name. Fields left out come from `presets.password`. */
export function parseRules(input: unknown): Result<Rules, RulesError> {
  const alphabet = isObject(input) ? input.alphabet : undefined;
  const hasLetters = typeof alphabet === 'string';
  const fault = hasLetters && alphabetFault(alphabet);
  if (fault) return refuseRules('alphabet', fault);
  const span = hasLetters ? { min: 0, max: charactersOf(alphabet).length - 1 } : undefined;

  const parsed = parseFields(span ? { ...(input as object), ...span } : input, presets, {
    length: wholeNumber(limits.length),
    min: wholeNumber(limits.min),
    max: wholeNumber(span ?? limits.max),
    maxTurns: wholeNumber(limits.maxTurns),
    repeats: oneOf(['never', 'in-guesses', 'anywhere']),
    hardMode: oneOf([true, false]),
    alphabet: {
      accepts: (value) => value === undefined || hasLetters,
      expected: "text, such as 'ABC'",
    },
  });
  if (!parsed.ok) return parsed;

  const { length, min, max, repeats } = parsed.value;
  const symbols = max - min + 1;
  // One symbol makes one code, and "play again" needs a second.
  if (symbols < 2) return refuseRules('max', `above min (${min})`, { ...limits.max, min: min + 1 });
  if (repeats !== 'anywhere' && length > symbols) {
    const expected = `at most ${symbols}, the number of symbols, unless repeats is anywhere`;
    return refuseRules('length', expected, { ...limits.length, max: symbols });
  }
  return parsed;
}

export function symbolsOf({ min, max }: Rules): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
