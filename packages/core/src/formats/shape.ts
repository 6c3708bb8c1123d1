import * as v from 'valibot';
import { isReason } from '../ending';
import { ok, type Result } from '../result';
import { damaged, type SaveError } from './file';

/** The fields of a result that say how it ended early. */
export const earlyEnding = {
  gaveUp: v.optional(v.boolean()),
  endReason: v.optional(v.custom<string>(isReason)),
};

/** Checks outside data against a schema. The error names the first field that is wrong. */
export function parseShape<Shape>(
  schema: v.GenericSchema<unknown, Shape>,
  input: unknown,
): Result<Shape, SaveError> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : damaged(v.getDotPath(parsed.issues[0]) ?? 'id');
}
