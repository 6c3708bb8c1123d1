// The solver's game: the player keeps a sheet of answered guesses, and any row can be mended.
import type { Result } from '@games/core';
import { fail, isImpossible, ok, restoreSheet, toSheetView } from '@games/core/internal';
import type { SheetView } from '@games/core/internal';
import type { Rules, Turn } from '@games/core/mastermind';
import { localSource } from '../../engine/sources/local';
import type { Source } from '../../engine/sources/source';

export type Rows = readonly Turn[];

export type { SheetView };

/** Puts `rows` in place of the row at `index`: one to answer or mend, and none to remove. */
export type SheetMove = { readonly index: number; readonly rows: Rows };

export type ImpossibleRow = { readonly code: 'impossible-row'; readonly row: Turn };

export function checkMove({ rules }: SheetView, move: SheetMove): Result<SheetMove, ImpossibleRow> {
  const row = move.rows.find((turn) => isImpossible(turn, rules));
  return row ? fail({ code: 'impossible-row', row }) : ok(move);
}

export function localSheet(rules: Rules): Source<SheetView, SheetMove> {
  const toView = (history: Rows): SheetView => toSheetView(rules, history);
  return localSource<Rows, SheetView, SheetMove>({
    origin: ['solver', rules],
    deal: () => [],
    rewind: () => [],
    play: (sheet, { index, rows }) =>
      ok([...sheet.slice(0, index), ...rows, ...sheet.slice(index + 1)]),
    blankView: toView([]),
    toView,
    save: (sheet) => JSON.stringify(sheet),
    restore: restoreSheet,
  });
}
