// Rules and saves are checked by hand, which keeps the schema library out of every game's bundle.
import { fail, ok, type Result } from '../result';
import { expand } from './preset-name';

/** Rules that cannot be played. `message` is for the programmer; the rest can word a form's error. */
export type RulesError = {
  readonly code: 'invalid-rules';
  readonly field: string;
  readonly message: string;
  readonly min?: number;
  readonly max?: number;
};

/** Whole numbers from `min` to `max`, both included. */
export type Range = { readonly min: number; readonly max: number };

/** What one rule may be: the check, and the same in words. */
export type Field = { accepts: (value: unknown) => boolean; expected: string; range?: Range };

export function wholeNumber(range: Range): Field {
  return {
    accepts: (value) =>
      Number.isInteger(value) && Number(value) >= range.min && Number(value) <= range.max,
    expected: `a whole number from ${range.min} to ${range.max}`,
    range,
  };
}

export function oneOf(values: readonly unknown[]): Field {
  return { accepts: (value) => values.includes(value), expected: `one of ${values.join(', ')}` };
}

export function refuseRules(
  field: string,
  expected: string,
  range?: Range,
): Result<never, RulesError> {
  return fail({ code: 'invalid-rules', field, message: `${field} must be ${expected}.`, ...range });
}

export function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

export function isCount(input: unknown): input is number {
  return Number.isSafeInteger(input) && Number(input) >= 0;
}

/**
 * Finds the preset that `given` names, or lays its fields over the first preset and checks each.
 * An unknown field is most likely a typo.
 */
export function parseFields<Rules extends object>(
  given: unknown,
  presets: Readonly<Record<string, Rules>>,
  fields: Record<keyof Rules, Field>,
): Result<Rules, RulesError> {
  const input = expand(presets, given);
  if (!isObject(input))
    return refuseRules('rules', `an object or one of ${Object.keys(presets).join(', ')}`);
  const defaults = Object.values(presets)[0] as Rules;
  const names = Object.keys(fields);
  const stray = Object.keys(input).find((name) => !names.includes(name));
  if (stray !== undefined) return refuseRules(stray, `left out: the rules are ${names.join(', ')}`);

  const rules: Record<string, unknown> = {};
  for (const [name, { accepts, expected, range }] of Object.entries<Field>(fields)) {
    const value = input[name] === undefined ? defaults[name as keyof Rules] : input[name];
    if (!accepts(value)) return refuseRules(name, expected, range);
    if (value !== undefined) rules[name] = value;
  }
  return ok(rules as Rules);
}

/** For rules written in a program, where a mistake is the programmer's. */
export function rulesOrThrow<Rules>(parsed: Result<Rules, RulesError>): Rules {
  if (!parsed.ok) throw new RangeError(`Invalid rules: ${parsed.error.message}`);
  return parsed.value;
}
