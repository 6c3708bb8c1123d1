import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The rules of Bug Buster and the safari, and their examples. */
export const gardenHelpTable = {
  helpPick: 'Pick the cell where you think the {bugName} will land. Then it hops, at random.',
  helpHabit:
    'The {bugName} has a secret habit. Read its trail, and pick the cell where it will land.',
  helpChances: [
    '{count, plural, one {You have # chance.} other {You have # chances, and each miss lowers your score.}}',
    '#count',
  ],
  helpSafari: [
    '{count, plural, one {# {bugName} comes, worth {points} points. It is secretly a species from the guide.} other {# {bugPlural} come, each worth {points} points and secretly a species from the guide.}}',
    '#count #points',
  ],
  helpCosts: [
    'Tap where it will land. A miss takes {missCost} off, watching takes {watchCost}, and at 0 it escapes.',
    '#watchCost #missCost',
  ],
  helpToWin: ['Catch {count} to win.', '#count'],
  helpStays: [
    'All {count} marked cells are equally likely, even the one that the {bugName} is on.',
    '#count',
  ],
  helpMoves: ['All {count} marked cells around the {bugName} are equally likely.', '#count'],
  /** It goes before a species’ habit. */
  helpExample: ['Example: the {species}.', 'species'],
  /** It goes after a species’ habit. */
  helpRing: 'So aim for the ring.',
  helpDetails: 'Details',
  helpBack: 'Back',
} as const;

export type GardenHelpMessages = TextsOf<typeof gardenHelpTable>;

export const gardenHelpSection: Section<GardenHelpMessages> = {
  english: compileEnglish(gardenHelpTable),
};
