import type { GameError } from '@games/core';
import type { Cell, Hop, View } from '@games/core/bug-buster';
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

/** What a sighted player sees on a cell: the crumb, and the trail's numbers. */
export function describeGround(cell: Cell, view: View, messages: PlayMessages): string[] {
  const stops = view.watched.length
    ? [view.rules.start, ...[...view.watched, ...view.history].map(({ to }) => to)]
    : [];
  const visits = stops.flatMap((stop, index) => (sameCell(cell, stop) ? index : []));
  return [
    sameCell(cell, view.crumb) ? messages.crumb : '',
    visits.length ? messages.trail(visits) : '',
  ];
}

export function describeProgress(view: View, messages: PlayMessages): string {
  if (view.status === 'won') return messages.won(view.score);
  if (view.status === 'lost') return messages.lost;
  const place = messages.place(view.bug);
  const last = view.history.at(-1);
  const direction = ({ from, to }: Hop): string =>
    messages.directions[(to.y - from.y + 1) * 3 + to.x - from.x + 1] ?? '';
  if (!last)
    return view.watched.length
      ? messages.watched(view.watched.map(direction))
      : messages.start(place);
  return `${messages.missed(place, sameCell(last.from, last.to) ? undefined : direction(last))} ${messages.movesLeft(view.turnsLeft)}`;
}
