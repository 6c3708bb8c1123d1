import { fail, ok, type Result } from './result';

/** Rules that cannot be played. `message` is for the programmer; the rest can word a form's error. */
export type RulesError = {
  readonly code: 'invalid-rules';
  readonly field: string;
  readonly message: string;
  readonly min?: number;
  readonly max?: number;
};

/** A field's allowed values: a range of whole numbers, a list, or a check and how to say it. */
type Limit =
  | { min: number; max: number }
  | { oneOf: readonly unknown[] }
  | { check: (value: unknown) => boolean; expected: string };

export function refuseRules(
  field: string,
  expected: string,
  range?: { min: number; max: number },
): Result<never, RulesError> {
  return fail({ code: 'invalid-rules', field, message: `${field} must be ${expected}.`, ...range });
}

function checkField(
  field: string,
  value: unknown,
  limit: Limit,
): Result<never, RulesError> | undefined {
  if ('check' in limit) return limit.check(value) ? undefined : refuseRules(field, limit.expected);
  if ('oneOf' in limit) {
    return limit.oneOf.includes(value)
      ? undefined
      : refuseRules(field, `one of ${limit.oneOf.join(', ')}`);
  }
  const { min, max } = limit;
  const fits = Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return fits ? undefined : refuseRules(field, `a whole number from ${min} to ${max}`, limit);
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
  for (const [field, limit] of Object.entries<Limit>(limits)) {
    const value = input[field] === undefined ? defaults[field as keyof Rules] : input[field];
    const refusal = checkField(field, value, limit);
    if (refusal) return refusal;
    rules[field] = value;
  }
  return ok(rules as Rules);
}

/** For rules written in a program, where a mistake is the programmer's. */
export function rulesOrThrow<Rules>(parsed: Result<Rules, RulesError>): Rules {
  if (!parsed.ok) throw new RangeError(`Invalid rules: ${parsed.error.message}`);
  return parsed.value;
}
