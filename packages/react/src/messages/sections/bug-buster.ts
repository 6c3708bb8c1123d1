import type { Cell } from '@games/core/bug-buster';
import { compileEnglish } from '../compile';
import type { Section, TextsOf, With } from '../table';
import { commonTable, composeCommon, type CommonMessages } from './common';

/** What Bug Buster’s hook says. A cell arrives as worded by `place`. */
export const bugBusterTable = {
  /** What every other message calls the bug: a noun with no article, such as `bee`. */
  bugName: 'bug',
  /** The plural of `bugName`, if it is not that with an s. */
  bugPlural: '',
  /** `feminine` if `bugName` is, in a language where it matters. */
  bugGender: '',
  /** The game’s accessible name. */
  name: '{BugName} Buster',
  /** A function is given the cell. */
  place: ['column {column}, row {row}', '#column #row'],
  start: ['The {bugName} is at {cell}. Where will it hop? Pick a marked cell.', 'cell'],
  /** The nine hops in reading order. */
  directions: [
    'up-left',
    'up',
    'up-right',
    'left',
    'on the spot',
    'right',
    'down-left',
    'down',
    'down-right',
  ],
  /** A function is given the list of directions. */
  watched: ['It hopped {directions}. Where next? Pick a marked cell.', 'directions'],
  missedHop: ['Missed! It hopped {direction} to {cell}. Pick again.', 'cell direction'],
  missedStay: ['Missed! It stayed at {cell}. Pick again.', 'cell'],
  movesLeft: ['{count, plural, one {# move remaining.} other {# moves remaining.}}', '#count'],
  won: ['Splat! You caught the {bugName} and scored {score, number}.', '#score'],
  lost: 'The {bugName} wins! Click the happy {bugName} to end the game.',
  movesLabel: 'Moves remaining',
  scoreLabel: 'Score',
  grid: 'Garden bed',
  /** The bug, in its cell’s name. */
  bug: { alive: 'the {bugName}', winning: 'the happy {bugName}', killed: 'the squashed {bugName}' },
  inReach: 'in reach',
  crumb: 'crumb',
  trail: ['trail {hops}', '#hops[]'],
  chance: ['{percent}% chance', '#percent'],
  previousHop: 'Previous hop',
  nextHop: 'Next hop',
  hopShown: ['Hop {hop} of {hops}: {direction} to {cell}.', '#hop #hops direction cell'],
  outsideGrid: 'That is outside the grid. Click inside it.',
  notAdjacent: 'That cell is not next to the {bugName}. Pick a marked one; it cost you nothing.',
  mustMove: 'This {bugName} never stays put. Pick a cell next to it.',

  /** `missedHop` or `missedStay`. A function is given no direction if the bug stayed put. */
  missed: [null, 'cell direction'],
} as const;

type Texts = TextsOf<typeof commonTable & typeof bugBusterTable>;
type Composed = Pick<CommonMessages, 'refused'> & {
  place: (cell: Cell) => string;
  watched: (directions: readonly string[]) => string;
  missed: (place: string, direction?: string) => string;
};

export type PlayMessages = With<Texts, Composed>;

const ON_THE_SPOT = 4;

export function composeBugBuster(texts: Texts): Composed {
  return {
    ...composeCommon(texts),
    place: ({ x, y }) => texts.place(x, y),
    watched: (directions) => texts.watched(directions.join(', ')),
    missed: (place, direction) =>
      texts.missed?.(place, direction ?? texts.directions[ON_THE_SPOT] ?? '') ??
      (direction ? texts.missedHop(place, direction) : texts.missedStay(place)),
  };
}

export const bugBusterSection: Section<PlayMessages> = {
  english: compileEnglish(commonTable, bugBusterTable),
  compose: composeBugBuster,
};
