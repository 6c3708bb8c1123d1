import type { Note } from '@games/core/internal';
import type { Board } from './board';

type Notes = Pick<Board, 'notes' | 'placeNotes'>;

/** Places count from 1. */
export const placeKey = (symbol: number, place: number): string => `${symbol}@${place}`;

/** Ruled out, then certain, then clear. */
export function withNextNote(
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
