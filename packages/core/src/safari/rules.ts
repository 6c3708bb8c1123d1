import type { Species } from '../bug-buster/habits';
import { limits, randomnessField, speciesField } from '../bug-buster/rules';
import { oneOf, parseFields, refuseRules, wholeNumber, type RulesError } from '../formats/rules';
import { ok, type Result } from '../result';

export type Rules = {
  /** Columns, 3 to 10. */
  readonly width: number;
  /** Rows, 3 to 10. */
  readonly height: number;
  /** How many bugs come, 1 to 10. */
  readonly bugs: number;
  /** No species comes twice until all of these have come. */
  readonly species: readonly Species[];
  /** How often a bug hops at random instead of by habit, 0 to 1. */
  readonly randomness: number;
  /** A bug may stay put, so its own cell is a valid swat. */
  readonly mayStay: boolean;
  /** What watching a hop takes from a bug's 100 points, 5 to 100. */
  readonly watchCost: number;
  /** What a miss takes, 5 to 100. */
  readonly missCost: number;
};

/** The points that a bug starts with. */
export const BUG_WORTH = 100;

export const presets: Readonly<Record<'safari', Rules>> = {
  safari: {
    width: 5,
    height: 5,
    bugs: 5,
    // Written out, so that adding a species cannot change what a seed deals.
    species: ['bouncer', 'circler', 'zigzagger', 'edger', 'muncher', 'pacer'],
    randomness: 0.1,
    mayStay: false,
    watchCost: 10,
    missCost: 60,
  },
};

/** Checks rules from outside. Fields left out come from `presets.safari`. */
export function parseRules(input: unknown): Result<Rules, RulesError> {
  const cost = wholeNumber({ min: 5, max: BUG_WORTH });
  const parsed = parseFields(input, presets, {
    width: wholeNumber(limits.width),
    height: wholeNumber(limits.height),
    bugs: wholeNumber({ min: 1, max: 10 }),
    species: speciesField(),
    randomness: randomnessField,
    mayStay: oneOf([true, false]),
    watchCost: cost,
    missCost: cost,
  });
  if (!parsed.ok) return parsed;
  const species = [...parsed.value.species];
  return species.length
    ? ok({ ...parsed.value, species })
    : refuseRules('species', 'a list of one or more');
}

/** More than half of the bugs. */
export const catchesToWin = ({ bugs }: Rules): number => Math.floor(bugs / 2) + 1;
