import type { Cell } from '@games/core/bug-buster';
import type { GuideMessages } from './habits/messages';
import { plural, withCommonEnglish, type CommonMessages } from '../shared/messages';
import type { ReleasedBugBusterKey } from '../shared/released-messages';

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

  outsideGrid: string;
  notAdjacent: string;
  mustMove: string;
};

/** Every string. Give a new translation this type, and the compiler names what is missing. */
export type CompleteBugBusterMessages = PlayMessages & GuideMessages;

export type BugBusterMessages = Pick<CompleteBugBusterMessages, ReleasedBugBusterKey> &
  Partial<CompleteBugBusterMessages>;

export const english: PlayMessages = /* @__PURE__ */ withCommonEnglish<
  Omit<PlayMessages, keyof CommonMessages>
>({
  name: 'Bug Buster',
  place: ({ x, y }) => `column ${x}, row ${y}`,
  start: (place) => `The bug is at ${place}. Where will it hop? Pick a marked cell.`,
  directions: [
    'up-left',
    'up',
    'up-right',
    'left',
    'nowhere',
    'right',
    'down-left',
    'down',
    'down-right',
  ],
  watched: (directions) => `It hopped ${directions.join(', ')}. Where next? Pick a marked cell.`,
  missed: (place, direction) =>
    `Missed! It ${direction ? `hopped ${direction} to` : 'stayed at'} ${place}. Pick again.`,
  movesLeft: (count) => `${plural('en', count, 'move', 'moves')} remaining.`,
  won: (score) => `Splat! You caught the bug and scored ${score}.`,
  lost: 'The bug wins! Click the happy bug to end the game.',

  movesLabel: 'Moves remaining',
  scoreLabel: 'Score',
  grid: 'Garden bed',
  bug: { alive: 'the bug', winning: 'the happy bug', killed: 'the squashed bug' },
  inReach: 'in reach',
  crumb: 'crumb',
  trail: (numbers) => `trail ${numbers.join(' and ')}`,
  chance: (percent) => `${percent}% chance`,

  outsideGrid: 'That is outside the grid. Click inside it.',
  notAdjacent: 'That cell is not next to the bug. Pick a marked one; it cost you nothing.',
  mustMove: 'This bug never stays put. Pick a cell next to it.',
});
