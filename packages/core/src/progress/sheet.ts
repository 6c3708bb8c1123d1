// The solver's game: the player keeps a sheet of answered guesses.
import { damaged, readJson, type SaveError } from '../formats/file';
import { isCount, isObject } from '../formats/rules';
import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import { deriveStatus, ok, type Result, type Status } from '../result';

export type SheetView = {
  readonly rules: Rules;
  readonly status: Status;
  readonly history: readonly Turn[];
};

const isRow = (row: unknown): row is Turn =>
  isObject(row) &&
  Array.isArray(row.guess) &&
  [...(row.guess as unknown[]), row.exact, row.misplaced].every(isCount);

/** The solver checks what the rows say. This only checks that they can be shown. */
export function restoreSheet(text: string): Result<readonly Turn[], SaveError> {
  const json = readJson(text);
  if (!json.ok) return json;
  return Array.isArray(json.value) && json.value.every(isRow) ? ok(json.value) : damaged('moves');
}

export function toSheetView(rules: Rules, history: readonly Turn[]): SheetView {
  const isCracked = history.some(({ exact }) => exact === rules.length);
  return { rules, history, status: deriveStatus(isCracked, rules.maxTurns - history.length) };
}
