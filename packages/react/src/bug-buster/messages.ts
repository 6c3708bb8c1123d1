import type { Cell } from '@games/core/bug-buster';
import type { GuideMessages } from './habits/messages';
import type { GardenHelpMessages } from './help/messages';
import type { SafariCoachMessages, SafariMessages, SafariResultMessages } from '../safari/messages';
import type { GardenMessages } from './tray/messages';
import { messagesOf, type Catalogue } from '../messages/catalogue';
import { toCommonMessages } from '../messages/common';
import type {
  CommonCatalogue,
  CommonMessages,
  LoadingMessages,
  SaveMessages,
  TrayMessages,
  TroubleMessages,
} from '../messages/common';
import type { ReleasedBugBusterKey } from '../messages/released-messages';

/** A `place` arrives as worded by the `place` message. */
export type PlayMessages = CommonMessages & {
  place: (cell: Cell) => string;
  start: (place: string) => string;
  /** The nine hops in reading order, from up-left to down-right. */
  directions: readonly string[];
  watched: (directions: readonly string[]) => string;
  /** With no direction, the bug stayed put. */
  missed: (place: string, direction?: string) => string;
  movesLeft: (count: number) => string;
  won: (score: number) => string;
  lost: string;

  movesLabel: string;
  scoreLabel: string;
  grid: string;
  /** The bug, in its cell's name. */
  bug: Record<'alive' | 'winning' | 'killed', string>;
  inReach: string;
  crumb: string;
  trail: (numbers: readonly number[]) => string;
  chance: (percent: number) => string;
  previousHop: string;
  nextHop: string;
  hopShown: (hop: number, hops: number, direction: string, place: string) => string;

  outsideGrid: string;
  notAdjacent: string;
  mustMove: string;
};

/** Every string. */
export type CompleteBugBusterMessages = PlayMessages &
  GuideMessages &
  SafariMessages &
  LoadingMessages &
  SaveMessages &
  Partial<TrayMessages & TroubleMessages> &
  Partial<GardenMessages & GardenHelpMessages & SafariResultMessages & SafariCoachMessages>;

export type BugBusterMessages = Pick<CompleteBugBusterMessages, ReleasedBugBusterKey> &
  Partial<CompleteBugBusterMessages>;

type Texts = Omit<PlayMessages, keyof CommonMessages | 'place' | 'watched' | 'missed'> & {
  name: string;
  place: (column: number, row: number) => string;
  watched: (directions: string) => string;
  missedHop: (place: string, direction: string) => string;
  missedStay: (place: string) => string;
};

export type PlayCatalogue = Catalogue<Texts>;

export function toPlayMessages(common: CommonCatalogue, catalogue: PlayCatalogue): PlayMessages {
  const texts = messagesOf<Texts>(catalogue, common.lang);
  return {
    ...toCommonMessages(common),
    ...texts,
    place: ({ x, y }) => texts.place(x, y),
    watched: (directions) => texts.watched(directions.join(', ')),
    missed: (place, direction) =>
      direction ? texts.missedHop(place, direction) : texts.missedStay(place),
  };
}
