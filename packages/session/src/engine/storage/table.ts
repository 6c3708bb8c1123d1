// Every write follows a read, and this table says what each read means. A host may hand one key to
// every player, so a save's id is all that tells our game from somebody else's.
import { areRelated, isBegun, type Copy } from '@games/core/internal';

/** What is known of our game in one store. */
export type Status =
  /** It has not been written there. */
  | 'new'
  /** It has been written, but not read back. A tab that opened at the same time may have covered it. */
  | 'claimed'
  /** A read has found it there. */
  | 'stored'
  /** It was there, and is not now: the store was emptied, or is another player's. */
  | 'gone';

export type Finding =
  | 'our-id'
  /** These three have another id: a copy of our deal, another game that has no moves while ours has, and any other. */
  | 'same-deal'
  | 'unplayed-game'
  | 'other-game'
  /** A game of other rules or another seed has taken our key, and there is nothing under the derived one. */
  | 'key-taken'
  | 'nothing';

export type Step =
  /** Take the stored id, and go on from whichever copy is further. */
  | 'keep-further'
  /** Take the stored id and show that game. Nothing of ours is written. */
  | 'show-theirs'
  | 'write-ours'
  /** Stay on screen, write nothing, and tell the player. */
  | 'stop';

type Row = Record<Finding, [Step, Status]>;

const ONCE_STORED: Row = {
  'our-id': ['keep-further', 'stored'],
  'same-deal': ['show-theirs', 'stored'],
  'unplayed-game': ['show-theirs', 'stored'],
  'other-game': ['show-theirs', 'stored'],
  'key-taken': ['stop', 'gone'],
  nothing: ['stop', 'gone'],
};

export const TABLE: Record<Status, Row> = {
  new: {
    'our-id': ['keep-further', 'stored'],
    'same-deal': ['keep-further', 'stored'],
    'unplayed-game': ['write-ours', 'new'],
    'other-game': ['show-theirs', 'stored'],
    'key-taken': ['write-ours', 'new'],
    nothing: ['write-ours', 'new'],
  },
  claimed: {
    'our-id': ['keep-further', 'stored'],
    'same-deal': ['keep-further', 'stored'],
    'unplayed-game': ['write-ours', 'claimed'],
    'other-game': ['show-theirs', 'stored'],
    'key-taken': ['write-ours', 'new'],
    nothing: ['stop', 'gone'],
  },
  stored: ONCE_STORED,
  gone: ONCE_STORED,
};

/** What a copy with another id is to ours. There is no `own` before the deal. */
export function compareWithOther(own: Copy | undefined, other: Copy): Finding {
  if (!own) return 'other-game';
  if (areRelated(own, other)) return 'same-deal';
  return isBegun(own) && !isBegun(other) ? 'unplayed-game' : 'other-game';
}
