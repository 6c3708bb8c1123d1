import type { Result } from '../result';

/** The value of a result that a test or a benchmark expects to be accepted. */
export function must<Value>(result: Result<Value, { code: string }>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}
