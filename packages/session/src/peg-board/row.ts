// The row being entered. Its text is the truth, so that typing and pasting need no translation:
// an edit reads the text into cells, changes those, and writes them back.
import { MAX_TEXT_LENGTH, type Spelling } from '@games/core/internal';
import type { Code } from '@games/core/mastermind';
import type { Board, Cursor } from './board';

/** What is in a hole: a symbol, text that is none, or nothing. */
export type Cell = { readonly text: string; readonly symbol?: number } | undefined;

export type RowShape = { spelling: Spelling; length: number };
export type RowEdit = (board: Board, shape: RowShape) => Board;

/** An empty hole is written as the first of these that is not one of the game's symbols. */
const BLANKS = ['_', '□'];

export function cellsOf(draft: string, { spelling }: RowShape): Cell[] {
  const tokens = spelling.read(draft.slice(0, MAX_TEXT_LENGTH));
  return tokens.map((token) =>
    token.symbol === undefined && BLANKS.includes(token.text) ? undefined : token,
  );
}

const cellOf = (symbol: number, { spelling }: RowShape): Cell => ({
  symbol,
  text: spelling.nameOf(symbol),
});

function textOf(cells: readonly Cell[], { spelling }: RowShape): string {
  const blank = BLANKS.find((mark) => spelling.read(mark)[0]?.symbol === undefined) ?? '';
  const names = Array.from(
    cells.slice(0, cells.findLastIndex(Boolean) + 1),
    (cell) => cell?.text ?? blank,
  );
  // Run together, "A" and "B" might be read as a symbol named "AB".
  return names.join(spelling.read(names.join('')).length === names.length ? '' : ' ');
}

/** The first empty hole from `start`, going round. It is `length` or more when the row is full. */
export function emptyHole(cells: readonly Cell[], length: number, start = 0): number {
  const holes = Array.from({ length }, (_, step) => (start + step) % length);
  return holes.find((hole) => !cells[hole]) ?? cells.length;
}

/** A hold lasts for as long as its peg stays in its hole. */
export function withDraft(
  board: Board,
  shape: RowShape,
  draft: string,
  cursor?: Cursor,
  touched?: number,
): Board {
  const cells = cellsOf(draft, shape);
  const holds = Object.entries(board.holds).filter(
    ([hole, symbol]) => cells[Number(hole)]?.symbol === symbol,
  );
  const { repeats, ahead } = draft === board.draft ? board : ({} as Partial<Board>);
  const edited = { draft, cursor, touched, repeats, ahead, isDraftRestored: false };
  return { ...board, ...edited, holds: Object.fromEntries(holds) };
}

export function withCells(
  board: Board,
  shape: RowShape,
  cells: readonly Cell[],
  cursor?: Cursor,
  touched?: number,
): Board {
  return withDraft(board, shape, textOf(cells, shape), cursor, touched);
}

/** Whether pegs must keep their holes. Otherwise the row is edited as text is, and they shift along. */
export function isPositional({ cursor, holds }: Board, cells: readonly Cell[]): boolean {
  return (
    !!cursor?.replaces ||
    cells.includes(undefined) ||
    Object.keys(holds).length > 0 ||
    (cursor?.hole ?? 0) > cells.length
  );
}

export const fillWith =
  (code: Code): RowEdit =>
  (board, shape) =>
    withCells(
      board,
      shape,
      code.map((symbol) => cellOf(symbol, shape)),
    );

/** Copies a guess around the pegs that are held. */
export const copyOf =
  (code: Code): RowEdit =>
  (board, shape) =>
    fillWith(code.map((symbol, hole) => board.holds[hole] ?? symbol))(board, shape);

/** Empties the holes whose text lies between two offsets, and leaves the cursor on the first. */
export const clearBetween =
  (start: number, end: number): RowEdit =>
  (board, shape) => {
    const tokens = shape.spelling.read(board.draft);
    const isSelected = tokens.map((token) => token.start >= start && token.start < end);
    const cells = cellsOf(board.draft, shape).map((cell, hole) =>
      isSelected[hole] ? undefined : cell,
    );
    const hole = isSelected.indexOf(true);
    return hole < 0 ? board : withCells(board, shape, cells, { hole }, hole);
  };

export const layHolds: RowEdit = (board, shape) => {
  const cells = cellsOf(board.draft, shape);
  const missing = Object.entries(board.holds).filter(
    ([hole, symbol]) => Number(hole) < shape.length && cells[Number(hole)]?.symbol !== symbol,
  );
  for (const [hole, symbol] of missing) cells[Number(hole)] = cellOf(symbol, shape);
  return missing.length ? withCells(board, shape, cells) : board;
};

/** Puts a symbol in `hole`, or else at the cursor. A full row takes no more. */
export const place =
  (symbol: number, chosen?: number): RowEdit =>
  (board, shape) =>
    placeCell(cellOf(symbol, shape), chosen)(board, shape);

/** Enters text a symbol at a time, around the pegs that are there. What is left goes past the last hole. */
export const enter =
  (text: string): RowEdit =>
  (start, shape) =>
    cellsOf(text, shape).reduce((board, cell) => {
      if (!cell) return board;
      const next = placeCell(cell)(board, shape);
      const cells = cellsOf(board.draft, shape);
      return next === board ? withCells(board, shape, [...cells, cell]) : next;
    }, start);

const placeCell =
  (cell: Cell, chosen?: number): RowEdit =>
  (board, shape) => {
    const { length } = shape;
    const cells = cellsOf(board.draft, shape);
    const hole = chosen ?? board.cursor?.hole ?? emptyHole(cells, length);
    if (hole >= length) return board;
    const wasFull = emptyHole(cells, length) >= length;
    const shifts =
      chosen === undefined &&
      hole < cells.length &&
      cells.length < length &&
      !isPositional(board, cells);
    if (shifts) cells.splice(hole, 0, undefined);
    cells[hole] = cell;
    // Typing over a full row goes on from hole to hole, past those that are held.
    const after = cells.findIndex((_, other) => other > hole && !(other in board.holds));
    const goesOn = shifts ? cells.length < length : wasFull && chosen === undefined;
    const next = goesOn && after > 0 ? after : emptyHole(cells, length, hole);
    return withCells(board, shape, cells, next < length ? { hole: next } : undefined, hole);
  };

/** Empties the chosen hole, or the one just filled, or the last before the cursor or the input's `caret`. Held pegs go last. */
export const erase =
  (caret?: number): RowEdit =>
  (board, shape) => {
    const { cursor, draft, holds } = board;
    const cells = cellsOf(draft, shape);
    const end = cursor
      ? cursor.hole + (cursor.replaces ? 1 : 0)
      : cellsOf(draft.slice(0, caret), shape).length;
    const filled = cells.flatMap((cell, hole) => (cell ? [hole] : []));
    const loose = filled.filter(
      (hole) => !(hole in holds) || (cursor?.replaces && hole === cursor.hole),
    );
    const caretMoved = !cursor && end < cells.length;
    const justFilled = loose.find(
      (other) => other === board.touched && other !== cursor?.hole && !caretMoved,
    );
    const hole =
      justFilled ?? loose.findLast((other) => other < end) ?? loose.at(-1) ?? filled.at(-1);
    if (hole === undefined) return withDraft(board, shape, '');
    if (isPositional(board, cells)) cells[hole] = undefined;
    else cells.splice(hole, 1);
    return withCells(board, shape, cells, hole < cells.length ? { hole } : undefined, hole);
  };
