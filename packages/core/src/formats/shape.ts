import * as v from 'valibot';
import { ok, type Result } from '../result';
import { damaged, type SaveError } from './file';

/** Checks outside data against a schema. The error names the first field that is wrong. */
export function parseShape<Shape>(
  schema: v.GenericSchema<unknown, Shape>,
  input: unknown,
): Result<Shape, SaveError> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : damaged(v.getDotPath(parsed.issues[0]) ?? 'id');
}
