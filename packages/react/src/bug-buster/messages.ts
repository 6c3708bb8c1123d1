import type { Cell } from '@games/core/bug-buster';
import { commonEnglish, plural, type CommonMessages } from '../text/common';

/** A `place` arrives as worded by the `place` message. */
export type PlayMessages = CommonMessages & {
  place: (cell: Cell) => string;
  start: (place: string) => string;
  missed: (place: string, stayed: boolean) => string;
  movesLeft: (count: number) => string;
  won: (score: number) => string;
  lost: string;

  movesLabel: string;
  scoreLabel: string;
  grid: string;
  /** The bug, in its cell's name. */
  bug: Record<'alive' | 'winning' | 'killed', string>;
  inReach: string;

  outsideGrid: string;
  notAdjacent: string;
  mustMove: string;
};

export type BugBusterMessages = PlayMessages;

export const english: PlayMessages = {
  ...commonEnglish('Bug Buster'),
  place: ({ x, y }) => `column ${x}, row ${y}`,
  start: (place) => `The bug is at ${place}. Where will it hop? Pick a marked cell.`,
  missed: (place, stayed) =>
    `Missed! It ${stayed ? 'stayed at' : 'hopped to'} ${place}. Pick again.`,
  movesLeft: (count) => `${plural('en', count, 'move', 'moves')} remaining.`,
  won: (score) => `Splat! You caught the bug and scored ${score}.`,
  lost: 'The bug wins! Click the happy bug to end the game.',

  movesLabel: 'Moves remaining',
  scoreLabel: 'Score',
  grid: 'Garden bed',
  bug: { alive: 'the bug', winning: 'the happy bug', killed: 'the squashed bug' },
  inReach: 'in reach',

  outsideGrid: 'That is outside the grid. Click inside it.',
  notAdjacent: 'That cell is not next to the bug. Pick a marked one; it cost you nothing.',
  mustMove: 'This bug never stays put. Pick a cell next to it.',
};
