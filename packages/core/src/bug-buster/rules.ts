import { ok, type Result } from '../result';
import { isObject, parseFields, refuseRules, type RulesError } from '../validation';
import { isInside, type Cell } from './grid';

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
};

export type PresetName = 'classic';

export const presets: Readonly<Record<PresetName, Rules>> = {
  classic: { width: 4, height: 4, start: { x: 3, y: 3 }, maxTurns: 5, mayStay: true },
};

/** Checks rules from outside. Fields left out come from `presets.classic`. */
export function parseRules(input: unknown): Result<Rules, RulesError> {
  const parsed = parseFields(input, presets.classic, {
    width: { min: 3, max: 10 },
    height: { min: 3, max: 10 },
    start: { check: isObject, expected: 'a cell, such as { x: 3, y: 3 }' },
    maxTurns: { min: 1, max: 20 },
    mayStay: { oneOf: [true, false] },
  });
  if (!parsed.ok) return parsed;

  const { width, height, start } = parsed.value;
  if (!isInside(start, parsed.value)) {
    return refuseRules('start', `inside the grid: x from 1 to ${width}, y from 1 to ${height}`);
  }
  return ok({ ...parsed.value, start: { x: start.x, y: start.y } });
}
