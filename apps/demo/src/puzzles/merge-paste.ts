import { MOST_ROWS, writeRows, type RiddleRow } from './read-riddle';

/** `aside` are typed rows that a new riddle took the place of. */
type Merged = { rows: readonly RiddleRow[]; aside: readonly RiddleRow[] };

/** The filled rows that `others` lack. */
export function without(rows: readonly RiddleRow[], others: readonly RiddleRow[]): RiddleRow[] {
  const written = new Set(others.map((row) => writeRows([row])));
  return rows.filter((row) => row.text.trim() && !written.has(writeRows([row])));
}

/** The form's rows once the paste box, which gave the rows `before`, gives the rows `after`. */
export function mergePaste(
  rows: readonly RiddleRow[],
  before: readonly RiddleRow[],
  after: readonly RiddleRow[],
): Merged {
  if (writeRows(before) === writeRows(after)) return { rows, aside: [] };
  const typed = without(rows, [...before, ...after]);
  if (!after.length) return { rows: typed, aside: [] };
  const isSameRiddle = without(before, after).length * 2 < before.length;
  const corrected = without(before, rows);
  const merged = [...without(after, corrected), ...typed];
  return isSameRiddle && merged.length <= MOST_ROWS
    ? { rows: merged, aside: [] }
    : { rows: after, aside: typed };
}
