// The solver's game: the player keeps a sheet of answered guesses, and any row can be mended.
import type { Result, Status } from '@games/core';
import { deriveStatus, fail, isImpossible, ok } from '@games/core/internal';
import type { Rules, Turn } from '@games/core/mastermind';
import * as v from 'valibot';
import { localSource } from '../sources/local';
import type { Source } from '../sources/source';

export type Rows = readonly Turn[];

export type SheetView = { readonly rules: Rules; readonly status: Status; readonly history: Rows };

/** Puts `rows` in place of the row at `index`: one to answer or mend, and none to remove. */
export type SheetMove = { readonly index: number; readonly rows: Rows };

export type ImpossibleRow = { readonly code: 'impossible-row'; readonly row: Turn };

export function checkMove({ rules }: SheetView, move: SheetMove): Result<SheetMove, ImpossibleRow> {
  const row = move.rows.find((turn) => isImpossible(turn, rules));
  return row ? fail({ code: 'impossible-row', row }) : ok(move);
}

/** The solver checks what the rows say. This only checks that they can be shown. */
function restore(text: string): Result<Rows> {
  const whole = v.pipe(v.number(), v.integer());
  const schema = v.array(v.object({ guess: v.array(whole), exact: whole, misplaced: whole }));
  try {
    return ok(v.parse(schema, JSON.parse(text)));
  } catch {
    return fail({ code: 'damaged' });
  }
}

export function localSheet(rules: Rules): Source<SheetView, SheetMove> {
  const toView = (history: Rows): SheetView => ({
    rules,
    history,
    status: deriveStatus(
      history.some(({ exact }) => exact === rules.length),
      rules.maxTurns - history.length,
    ),
  });
  return localSource<Rows, SheetView, SheetMove>({
    origin: ['solver', rules],
    deal: () => [],
    rewind: () => [],
    play: (sheet, { index, rows }) =>
      ok([...sheet.slice(0, index), ...rows, ...sheet.slice(index + 1)]),
    blankView: toView([]),
    toView,
    save: (sheet) => JSON.stringify(sheet),
    restore,
  });
}
