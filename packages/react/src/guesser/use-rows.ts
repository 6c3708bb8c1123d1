import type { Result } from '@games/core';
import type { Rules, Turn } from '@games/core/mastermind';
import { useSource } from '../session/use-source';

type Rows = readonly Turn[];

const accept = (value: Rows): Result<Rows> => ({ ok: true, value });

/** The solver checks what the rows say. This only checks that they can be shown. */
function restore(text: string): Result<Rows> {
  try {
    const rows = JSON.parse(text) as Rows;
    if (
      rows.every(({ guess, exact, misplaced }) =>
        guess.concat(exact, misplaced).every(Number.isInteger),
      )
    )
      return accept(rows);
  } catch {
    // Damaged, like any other shape.
  }
  return { ok: false, error: { code: 'damaged' } };
}

/** The answered rows, stored as a game is. Here a move replaces them all, since any row can be mended. */
export function useRows(
  rules: Rules,
  storageKey: string | undefined,
): { rows: Rows; setRows: (rows: Rows) => void; notSaved?: boolean; unreadable?: boolean } {
  const { view, onPlay, notSaved, unreadable } = useSource(
    {
      deal: (): Rows => [],
      play: (_, rows: Rows) => accept(rows),
      toView: (history) => ({ rules, status: 'playing' as const, history }),
      save: (rows) => JSON.stringify(rows),
      restore,
    },
    JSON.stringify(['solver', rules]),
    { storageKey },
  );
  const setRows = (rows: Rows): void => void onPlay?.(rows, { turn: rows.length });
  return { rows: view.history, setRows, notSaved, unreadable };
}
