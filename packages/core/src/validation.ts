import * as v from 'valibot';
import { fail, ok, type Result } from './result';

/** Rules that cannot be played. `message` is for the programmer; the rest can word a form's error. */
export type RulesError = {
  readonly code: 'invalid-rules';
  readonly field: string;
  readonly message: string;
  readonly min?: number;
  readonly max?: number;
};

/** A field's allowed values: a range of whole numbers, or a schema and how to say it. */
type Limit = readonly [min: number, max: number] | readonly [v.GenericSchema, expected: string];

export function refuseRules(
  field: string,
  expected: string,
  range?: { min: number; max: number },
): Result<never, RulesError> {
  return fail({ code: 'invalid-rules', field, message: `${field} must be ${expected}.`, ...range });
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

export function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** Lays `input` over `defaults` and checks each field. An unknown field is most likely a typo. */
export function parseFields<Rules extends object>(
  input: unknown,
  defaults: Rules,
  limits: Record<keyof Rules, Limit>,
): Result<Rules, RulesError> {
  if (!isObject(input)) return refuseRules('rules', 'an object');
  const fields = Object.keys(limits);
  const stray = Object.keys(input).find((field) => !fields.includes(field));
  if (stray !== undefined)
    return refuseRules(stray, `left out: the rules are ${fields.join(', ')}`);

  const rules: Record<string, unknown> = {};
  for (const [field, [first, second]] of Object.entries<Limit>(limits)) {
    const value = input[field] === undefined ? defaults[field as keyof Rules] : input[field];
    if (typeof first === 'number') {
      const range = { min: first, max: second as number };
      if (!v.is(wholeNumber(range.min, range.max), value)) {
        return refuseRules(field, `a whole number from ${first} to ${second}`, range);
      }
    } else if (!v.is(first, value)) return refuseRules(field, second as string);
    rules[field] = value;
  }
  return ok(rules as Rules);
}

/** For rules written in a program, where a mistake is the programmer's. */
export function rulesOrThrow<Rules>(parsed: Result<Rules, RulesError>): Rules {
  if (!parsed.ok) throw new RangeError(`Invalid rules: ${parsed.error.message}`);
  return parsed.value;
}
