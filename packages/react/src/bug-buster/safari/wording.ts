import type { Encounter, ReviewedMove, View } from '@games/core/safari';
import type { GuideMessages } from '../habits/messages';
import type { PlayMessages } from '../messages';
import { directionOf } from '../wording';
import type { SafariMessages } from './messages';

export type Messages = PlayMessages & GuideMessages & SafariMessages;

function describeEncounter({ species, caught, points }: Encounter, messages: Messages): string {
  const { name } = messages.species[species];
  return caught ? messages.caughtBug(name, points) : messages.gotAway(name);
}

export function describeProgress(
  view: View,
  encounter: Encounter | undefined,
  messages: Messages,
): string {
  const { rules, bugs, hops, worth } = view;
  if (view.status !== 'playing') {
    const last = bugs.at(-1);
    const how = view.gaveUp || !last ? messages.gaveUp : describeEncounter(last, messages);
    const total = messages.safariOver(
      bugs.filter(({ caught }) => caught).length,
      rules.bugs,
      view.score,
    );
    return view.status === 'won' ? `${how} ${total} ${messages.safariWon}` : `${how} ${total}`;
  }
  if (encounter) return describeEncounter(encounter, messages);
  const hop = hops.at(-1);
  if (!hop) return messages.waiting;
  const [direction, place] = [directionOf(hop, messages), messages.place(hop.to)];
  if (hops.length === 1) return messages.arrived(view.bugNumber, direction, place, rules.missCost);
  return (view.history.at(-1)?.move === 'watch' ? messages.hopped : messages.swatMissed)(
    direction,
    place,
    worth,
  );
}

/** Each kind of slip is told once, where it first happened. */
export function describeTiming(moves: readonly ReviewedMove[], messages: Messages): string {
  const texts = {
    'too-soon': messages.tooSoon,
    'too-long': messages.tooLong,
    'wrong-cell': messages.wrongCell,
    unlucky: messages.unlucky,
  };
  const slips = moves.flatMap(({ verdict, hopsSeen, best }, index) =>
    verdict === 'sound' || moves.findIndex((move) => move.verdict === verdict) < index
      ? []
      : texts[verdict](hopsSeen, Math.round(best.probability * 100), messages.place(best)),
  );
  return slips.join(' ') || messages.wellTimed;
}
