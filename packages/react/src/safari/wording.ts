import type { Encounter, View } from '@games/core/safari';
import type { PlayMessages } from '../messages/sections/bug-buster';
import type { GuideMessages } from '../messages/sections/guide';
import type { SafariMessages } from '../messages/sections/safari';
import type { SafariCoachMessages } from '../messages/sections/safari-coach';
import type { SafariResultMessages } from '../messages/sections/safari-result';
import { directionOf } from '../garden/wording';

export type Messages = PlayMessages &
  GuideMessages &
  SafariMessages &
  SafariResultMessages &
  SafariCoachMessages;

function describeEncounter({ species, caught, points }: Encounter, messages: Messages): string {
  const { name } = messages.species[species];
  return caught ? messages.caughtBug(name, points) : messages.gotAway(name);
}

/** What became of the bug on show, the totals, and who won. */
export function describeEnding(
  { rules, bugs, score, status, gaveUp }: View,
  encounter: Encounter | undefined,
  messages: Messages,
): [string, string, string] {
  return [
    gaveUp || !encounter ? messages.gaveUp : describeEncounter(encounter, messages),
    messages.safariOver(bugs.filter(({ caught }) => caught).length, rules.bugs, score),
    status === 'won' ? messages.safariWon : messages.safariLost,
  ];
}

export function describeProgress(
  view: View,
  encounter: Encounter | undefined,
  messages: Messages,
): string {
  const { rules, hops, worth } = view;
  if (view.status !== 'playing') return describeEnding(view, encounter, messages).join(' ');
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
