// The player's notes as the solver's facts, and back.
import { placeKey } from '@games/core/internal';
import type { Fact } from '@games/core/solver';
import type { Notes } from '../engine/hint-memory';

export function factsNoted({ notes, placeNotes }: Notes): Fact[] {
  const ofSymbols = Object.entries(notes).map(([symbol, note]): Fact => ({
    kind: note === 'certain' ? 'present' : 'absent',
    symbol: Number(symbol),
  }));
  const ofPlaces = Object.entries(placeNotes).map(([key, note]): Fact => {
    const [symbol = 0, place = 0] = key.split('@').map(Number);
    return { kind: note === 'certain' ? 'at' : 'not-at', symbol, place };
  });
  return [...ofSymbols, ...ofPlaces];
}

/** Rubs out the wrong notes, and writes these facts. */
export function withFactsNoted(
  before: Notes,
  facts: readonly Fact[],
  wrong: readonly Fact[],
): Notes {
  const notes = new Map(Object.entries(before.notes));
  const placeNotes = new Map(Object.entries(before.placeNotes));
  for (const fact of wrong) {
    if ('place' in fact) placeNotes.delete(placeKey(fact.symbol, fact.place));
    else notes.delete(String(fact.symbol));
  }
  for (const fact of facts) {
    const { kind, symbol } = fact;
    if ('place' in fact)
      placeNotes.set(placeKey(symbol, fact.place), kind === 'at' ? 'certain' : 'ruled-out');
    if (kind !== 'not-at') notes.set(String(symbol), kind === 'absent' ? 'ruled-out' : 'certain');
  }
  return { notes: Object.fromEntries(notes), placeNotes: Object.fromEntries(placeNotes) };
}
