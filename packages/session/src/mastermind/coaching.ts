// Which step of an explanation to hint at next, given what the player has been told and has noted.
import type { Coaching } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import type { Fact, Step } from '@games/core/solver';
import { isOver, nextTurn } from '../sources/source';
import type { Board } from './board';
import { noteAt, placeKey } from './notes';

export const factKey = (fact: Fact): string =>
  `${fact.kind} ${'place' in fact ? placeKey(fact.symbol, fact.place) : fact.symbol}`;

function certainPlaces({ placeNotes }: Board): { symbol: number; place: number }[] {
  return Object.entries(placeNotes)
    .filter(([, note]) => note === 'certain')
    .map(([key]) => key.split('@').map(Number))
    .map(([symbol = 0, place = 0]) => ({ symbol, place }));
}

export function isNoted(board: Board, fact: Fact): boolean {
  const { kind, symbol } = fact;
  const certain = certainPlaces(board);
  if (kind === 'absent') return board.notes[symbol] === 'ruled-out';
  if (!('place' in fact))
    return board.notes[symbol] === 'certain' || certain.some((peg) => peg.symbol === symbol);
  const note = noteAt(board, symbol, fact.place);
  if (kind === 'at') return note === 'certain';
  return (
    note === 'ruled-out' || certain.some((peg) => peg.place === fact.place && peg.symbol !== symbol)
  );
}

/** Whether a note says the opposite of this fact. */
export function isMisnoted(board: Board, fact: Fact): boolean {
  const { kind, symbol } = fact;
  if (!('place' in fact))
    return isNoted(board, { kind: kind === 'absent' ? 'present' : 'absent', symbol });
  return noteAt(board, symbol, fact.place) === (kind === 'at' ? 'ruled-out' : 'certain');
}

/** The index of the step that shows a note to be wrong, or else of the first with something new to say. */
export function nextStep(board: Board, steps: readonly Step[], shown?: number): number | undefined {
  const isKnown = (fact: Fact): boolean =>
    isNoted(board, fact) || !!board.coaching?.told.includes(factKey(fact));
  const isNews = (fact: Fact): boolean =>
    !isKnown(fact) && !isKnown({ kind: 'absent', symbol: fact.symbol });
  return [
    steps.findIndex(
      ({ facts }, index) => index !== shown && facts.some((fact) => isMisnoted(board, fact)),
    ),
    steps.findIndex(({ proves }) => proves.some(isNews)),
  ].find((index) => index >= 0);
}

/** The hint of this turn, whether it is open or has been put away. */
export function hintOf({ coaching }: Board, view: View): Coaching['hint'] {
  return coaching?.hint?.turn === nextTurn(view) ? coaching.hint : undefined;
}

export function isHintOpen(board: Board, view: View): boolean {
  const hint = hintOf(board, view);
  return !isOver(view) && (!!board.hintAsked || (!!hint && !hint.closed));
}

export function withHintClosed(board: Board, closed = true): Board {
  const { coaching } = board;
  const hint = coaching?.hint && { ...coaching.hint, closed: closed || undefined };
  return { ...board, hintAsked: false, coaching: coaching && { ...coaching, hint } };
}

/** Writes facts in the notes, over whatever disagrees with them. */
export function withFactsNoted(board: Board, facts: readonly Fact[]): Board {
  const notes = { ...board.notes };
  let placeNotes = { ...board.placeNotes };
  for (const fact of facts) {
    const { kind, symbol } = fact;
    if ('place' in fact)
      placeNotes[placeKey(symbol, fact.place)] = kind === 'at' ? 'certain' : 'ruled-out';
    if (kind === 'present' || kind === 'at') notes[symbol] = 'certain';
    if (kind !== 'absent') continue;
    notes[symbol] = 'ruled-out';
    placeNotes = Object.fromEntries(
      Object.entries(placeNotes).filter(([key]) => !key.startsWith(`${symbol}@`)),
    );
  }
  return { ...board, notes, placeNotes, cleared: undefined };
}
