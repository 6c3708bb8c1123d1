// Edits that treat the row as holes, and not as a line of text.
import {
  cellsOf,
  emptyHole,
  enter,
  isPositional,
  place,
  withCells,
  withDraft,
  type RowEdit,
  type RowShape,
} from './row';
import type { Board } from './board';

/** The hole that the next symbol goes to. It is past the last when the row is full. */
export function activeHole({ cursor, draft }: Board, shape: RowShape): number {
  return cursor?.hole ?? emptyHole(cellsOf(draft, shape), shape.length);
}

/** The peg that "hold" means: the one last chosen or put in. */
export function holeToHold(board: Board, shape: RowShape): number | undefined {
  const cells = cellsOf(board.draft, shape);
  return [board.touched, board.cursor?.hole, cells.findLastIndex(Boolean)].find(
    (hole) => hole !== undefined && hole < shape.length && cells[hole]?.symbol !== undefined,
  );
}

export const toggleHold =
  (chosen?: number): RowEdit =>
  (board, shape) => {
    const hole = chosen ?? holeToHold(board, shape) ?? -1;
    const symbol = cellsOf(board.draft, shape)[hole]?.symbol;
    if (symbol === undefined) return board;
    const { [hole]: held, ...others } = board.holds;
    // The cursor lets go, or the next symbol would replace the peg that was just held.
    return {
      ...board,
      cursor: undefined,
      touched: hole,
      holds: held === undefined ? { ...others, [hole]: symbol } : others,
    };
  };

/** Chooses a hole. Choosing it again holds its peg, or lets it go. */
export const choose =
  (hole: number, canHold: boolean): RowEdit =>
  (board, shape) =>
    canHold && board.cursor?.replaces && board.cursor.hole === hole
      ? toggleHold(hole)(board, shape)
      : { ...board, cursor: { hole, replaces: true }, touched: hole };

export const moveCursor =
  (by: number): RowEdit =>
  (board, shape) => {
    // Only a full row has a place past its last hole, for what is typed beyond it.
    const last = Math.max(shape.length - 1, emptyHole(cellsOf(board.draft, shape), shape.length));
    const hole = Math.min(Math.max(activeHole(board, shape) + by, 0), last);
    return { ...board, cursor: { hole }, touched: Math.min(hole, shape.length - 1) };
  };

/** Empties the active hole, and moves no other peg. */
export const emptyActiveHole: RowEdit = (board, shape) => {
  const cells = cellsOf(board.draft, shape);
  const hole = Math.min(activeHole(board, shape), Math.max(shape.length, cells.length) - 1);
  if (!cells[hole]) return board;
  cells[hole] = undefined;
  return withCells(board, shape, cells, { hole }, hole);
};

export const swap =
  (one: number, other: number): RowEdit =>
  (board, shape) => {
    const cells = cellsOf(board.draft, shape);
    [cells[one], cells[other]] = [cells[other], cells[one]];
    return withCells(board, shape, cells, undefined, other);
  };

/** The input's text has changed. `added` is what was just typed or pasted, if that is all that changed. */
export const typed =
  (text: string, caret: number, added?: string): RowEdit =>
  (board, shape) => {
    const cells = cellsOf(board.draft, shape);
    const [first, ...others] = cellsOf(added ?? '', shape);
    const hole = activeHole(board, shape);
    const wouldShiftPegs = isPositional(board, cells) || cells.length >= shape.length;
    if (first?.symbol !== undefined && !others.length && wouldShiftPegs && hole < shape.length) {
      return place(first.symbol)(board, shape);
    }
    if (added && others.length && wouldShiftPegs) {
      const isWholeRow = others.length + 1 >= shape.length;
      return isWholeRow ? withDraft(board, shape, added) : enter(added)(board, shape);
    }
    const before = cellsOf(text.slice(0, caret), shape);
    const skippedAHole = !!added && before.length > 0 && !before.at(-1);
    const cursor = caret < text.length || skippedAHole ? { hole: before.length } : undefined;
    return withDraft(board, shape, text, cursor);
  };

/** Where the cursor is in the draft's text. */
export function caretOf({ cursor, draft }: Board, { spelling }: RowShape): number | undefined {
  return cursor && (spelling.read(draft)[cursor.hole]?.start ?? draft.length);
}
