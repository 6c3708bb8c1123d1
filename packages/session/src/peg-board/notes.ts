import { placeKey, type Note } from '@games/core/internal';
import type { Notes } from '../engine/hint-memory';
import type { Board } from './board';

/** Ruled out, then certain, then clear. */
function withNextNote(
  notes: Readonly<Record<string, Note>>,
  key: string | number,
): Record<string, Note> {
  const { [key]: note, ...others } = notes;
  return note === 'certain' ? others : { ...others, [String(key)]: note ? 'certain' : 'ruled-out' };
}

/** What the notes say of a symbol in one place. */
export function noteAt(
  { notes, placeNotes }: Notes,
  symbol: number,
  place: number,
): Note | undefined {
  return (
    placeNotes[placeKey(symbol, place)] ?? (notes[symbol] === 'ruled-out' ? 'ruled-out' : undefined)
  );
}

/** How the notes draw a symbol. Each looks the same on a key, a peg, the grid and in a sentence. */
export type Mark = 'out' | 'in' | 'not-here' | 'here';

/** The mark of a symbol in one place, or with no place anywhere. */
export function markAt(
  { notes, placeNotes }: Notes,
  symbol: number,
  place?: number,
): Mark | undefined {
  const own = place === undefined ? undefined : placeNotes[placeKey(symbol, place)];
  if (own === 'certain') return 'here';
  if (notes[symbol] === 'ruled-out') return 'out';
  if (own) return 'not-here';
  const isPlaced = Object.entries(placeNotes).some(
    ([key, note]) => note === 'certain' && key.startsWith(`${symbol}@`),
  );
  return isPlaced || notes[symbol] ? 'in' : undefined;
}

/** Out, then in, then clear. A symbol that is out is nowhere, so it loses its "here". */
export function withNextSymbolNote(board: Board, symbol: number): Board {
  const notes = withNextNote(board.notes, symbol);
  const placeNotes = Object.entries(board.placeNotes).filter(
    ([key, note]) =>
      notes[symbol] !== 'ruled-out' || note !== 'certain' || !key.startsWith(`${symbol}@`),
  );
  const changed = { notes, placeNotes: Object.fromEntries(placeNotes) };
  return { ...board, ...changed, noted: { symbol }, cleared: undefined };
}

/** Not here, then here, then clear. A symbol that is out is not here already. */
export function withNextPlaceNote(board: Board, symbol: number, place: number): Board {
  const key = placeKey(symbol, place);
  const { [symbol]: note, ...others } = board.notes;
  const changed: Partial<Notes> =
    note === 'ruled-out'
      ? { notes: others, placeNotes: { ...board.placeNotes, [key]: 'certain' } }
      : { placeNotes: withNextNote(board.placeNotes, key) };
  return { ...board, ...changed, noted: { symbol, place }, cleared: undefined };
}

export const hasNotes = ({ notes, placeNotes }: Notes): boolean =>
  Object.keys({ ...notes, ...placeNotes }).length > 0;

/** A note that a row goes against. With no `place`, the symbol is certain and the full row lacks it. */
export type Clash = { note: Note; symbol: number; place?: number };

export function findClash(
  notes: Notes,
  row: readonly (number | undefined)[],
  symbols: readonly number[],
): Clash | undefined {
  for (const [hole, symbol] of row.entries()) {
    if (symbol === undefined) continue;
    const place = hole + 1;
    if (noteAt(notes, symbol, place) === 'ruled-out') return { note: 'ruled-out', symbol, place };
    const certain = symbols.filter((other) => noteAt(notes, other, place) === 'certain');
    if (certain[0] !== undefined && !certain.includes(symbol))
      return { note: 'certain', symbol: certain[0], place };
  }
  const missing = symbols.find(
    (symbol) => notes.notes[symbol] === 'certain' && !row.includes(symbol),
  );
  return missing === undefined || row.includes(undefined)
    ? undefined
    : { note: 'certain', symbol: missing };
}
