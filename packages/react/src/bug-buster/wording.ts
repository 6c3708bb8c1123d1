import type { GameError } from '@games/core';
import type { View } from '@games/core/bug-buster';
import { sameCell } from './cells';
import type { PlayMessages } from './messages';

export function describeRefusal(error: GameError, messages: PlayMessages): string {
  const known: Record<string, string> = {
    'outside-grid': messages.outsideGrid,
    'not-adjacent': messages.notAdjacent,
    'must-move': messages.mustMove,
  };
  return known[error.code] ?? messages.refused(error);
}

export function describeProgress(view: View, messages: PlayMessages): string {
  if (view.status === 'won') return messages.won(view.score);
  if (view.status === 'lost') return messages.lost;
  const place = messages.place(view.bug);
  const last = view.history.at(-1);
  if (!last) return messages.start(place);
  return `${messages.missed(place, sameCell(last.from, last.to))} ${messages.movesLeft(view.turnsLeft)}`;
}
