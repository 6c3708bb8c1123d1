import {
  isObject,
  oneOf,
  parseFields,
  refuseRules,
  wholeNumber,
  type Field,
  type Range,
  type RulesError,
} from '../formats/rules';
import { ok, type Result } from '../result';
import { isInside, type Cell } from './grid';
import { habits, type Species } from './habits';

export type Rules = {
  /** Columns, 3 to 10. */
  readonly width: number;
  /** Rows, 3 to 10. */
  readonly height: number;
  /** Where the bug begins. */
  readonly start: Cell;
  /** Chances to catch it, 1 to 20. */
  readonly maxTurns: number;
  /** The bug may stay put, so its own cell is a valid pick. */
  readonly mayStay: boolean;
  /** The bug is secretly one of these. With none, every hop is random. */
  readonly species: readonly Species[];
  /** Hops that the player watches before the first pick, 0 to 10. */
  readonly watch: number;
  /** How often a bug with a habit hops at random instead, 0 to 1. */
  readonly randomness: number;
};

export type PresetName = 'classic' | 'habits';

export const presets: Readonly<Record<PresetName, Rules>> = {
  classic: {
    width: 4,
    height: 4,
    start: { x: 3, y: 3 },
    maxTurns: 5,
    mayStay: true,
    species: [],
    watch: 0,
    randomness: 0.1,
  },
  habits: {
    width: 6,
    height: 6,
    start: { x: 3, y: 3 },
    maxTurns: 3,
    mayStay: false,
    // Written out, so that adding a species cannot change what a seed deals.
    species: ['bouncer', 'circler', 'zigzagger', 'edger', 'muncher', 'pacer'],
    watch: 5,
    randomness: 0.1,
  },
};

/** The range of each rule that is a whole number. */
export const limits: Readonly<Record<'width' | 'height' | 'maxTurns' | 'watch', Range>> = {
  width: { min: 3, max: 10 },
  height: { min: 3, max: 10 },
  maxTurns: { min: 1, max: 20 },
  watch: { min: 0, max: 10 },
};

export function speciesField(): Field {
  const known = Object.keys(habits);
  return {
    accepts: (list) =>
      Array.isArray(list) && known.filter((name) => list.includes(name)).length === list.length,
    expected: `a list, without repeats, from ${known.join(', ')}`,
  };
}

export const randomnessField: Field = {
  accepts: (share) => typeof share === 'number' && share >= 0 && share <= 1,
  expected: 'a number from 0 to 1',
};

/** Checks rules from outside, or a preset's name. Fields left out come from `presets.classic`. */
export function parseRules(input: unknown): Result<Rules, RulesError> {
  const parsed = parseFields(input, presets, {
    width: wholeNumber(limits.width),
    height: wholeNumber(limits.height),
    start: {
      accepts: isObject,
      expected: 'a cell, such as { x: 3, y: 3 }',
    },
    maxTurns: wholeNumber(limits.maxTurns),
    mayStay: oneOf([true, false]),
    species: speciesField(),
    watch: wholeNumber(limits.watch),
    randomness: randomnessField,
  });
  if (!parsed.ok) return parsed;

  const { width, height, start, species } = parsed.value;
  if (!isInside(start, parsed.value)) {
    return refuseRules('start', `inside the grid: x from 1 to ${width}, y from 1 to ${height}`);
  }
  return ok({ ...parsed.value, start: { x: start.x, y: start.y }, species: [...species] });
}
