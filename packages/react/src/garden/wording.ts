import type { GameError } from '@games/core';
import type { Cell, Hop, View } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { Board } from '@games/session/garden';
import type { PlayMessages } from '../messages/sections/bug-buster';
import type { Stage } from './stage';

/** Undefined for an error that is not Bug Buster's own. */
export function describeRefusal({ code }: GameError, messages: PlayMessages): string | undefined {
  return new Map([
    ['outside-grid', messages.outsideGrid],
    ['not-adjacent', messages.notAdjacent],
    ['must-move', messages.mustMove],
  ]).get(code);
}

/** What a sighted player sees on a cell: the crumb, and the trail's numbers. */
export function describeGround(cell: Cell, stage: Stage, messages: PlayMessages): string[] {
  const stops =
    stage.leavesTrail && stage.hops.length ? [stage.start, ...stage.hops.map(({ to }) => to)] : [];
  const visits = stops.flatMap((stop, index) => (sameCell(cell, stop) ? index : []));
  return [
    sameCell(cell, stage.crumb) ? messages.crumb : '',
    visits.length ? messages.trail(visits) : '',
  ];
}

export function directionOf({ from, to }: Hop, messages: PlayMessages): string {
  return messages.directions[(to.y - from.y + 1) * 3 + to.x - from.x + 1] ?? '';
}

/** The hop on show, while the player has stepped back to it. */
export function describeHopShown(
  { phase }: Board<unknown>,
  { hops }: Stage,
  messages: PlayMessages,
): string | undefined {
  if (phase.name !== 'watching' || !phase.paused) return undefined;
  const hop = hops[phase.hopsShown - 1];
  return hop && describeHop(hop, phase.hopsShown, hops.length, messages);
}

export function describeHop(hop: Hop, number: number, of: number, messages: PlayMessages): string {
  return messages.hopShown(number, of, directionOf(hop, messages), messages.place(hop.to));
}

export function describeProgress(view: View, messages: PlayMessages): string {
  if (view.status === 'won') return messages.won(view.score);
  if (view.gaveUp) return `${messages.gaveUp} ${messages.lost}`;
  if (view.status === 'lost') return messages.lost;
  const place = messages.place(view.bug);
  const last = view.history.at(-1);
  const direction = (hop: Hop): string => directionOf(hop, messages);
  if (!last)
    return view.watched.length
      ? messages.watched(view.watched.map(direction))
      : messages.start(place);
  return `${messages.missed(place, sameCell(last.from, last.to) ? undefined : direction(last))} ${messages.movesLeft(view.turnsLeft)}`;
}
