import type { Species } from '@games/core/safari';
import * as english from '../messages/defaults';
import { messagesOf } from '../messages/catalogue';
import { withDefaults } from '../messages/common';

/** The safari's own strings. A `place` and a `direction` arrive worded, and a `name` is a species'. */
export type SafariMessages = {
  safariName: string;
  bugLabel: string;
  bugCount: (number: number, bugs: number) => string;
  worthLabel: string;
  watch: (cost: number) => string;
  nextBug: string;
  arrived: (number: number, direction: string, place: string, missCost: number) => string;
  hopped: (direction: string, place: string, worth: number) => string;
  swatMissed: (direction: string, place: string, worth: number) => string;
  caughtBug: (name: string, points: number) => string;
  gotAway: (name: string) => string;
  safariOver: (caught: number, bugs: number, score: number) => string;
  safariWon: string;

  crossOff: string;
  /** Each habit in two or three words. */
  gists: Record<Species, string>;
  alreadyMet: string;
  stillFits: string;
  brokeAt: (hop: number) => string;
  /** Several directions are joined by `or`. */
  wouldHaveGone: (name: string, hop: number, directions: string) => string;
  or: string;
  noRepeats: string;

  yourBugs: string;
  points: (points: number) => string;
  wellTimed: string;
} & Record<
  'tooSoon' | 'tooLong' | 'wrongCell' | 'unlucky',
  (hop: number, bestPercent: number, bestPlace: string) => string
>;

/** For the safari's ending. Par is what judging by the odds earns on the same bugs. */
export type SafariResultMessages = {
  safariLost: string;
  caughtFigure: string;
  parFigure: string;
  parOfBug: (points: number) => string;
};

export const resultMessages = (messages: object): SafariResultMessages =>
  withDefaults(messagesOf<SafariResultMessages>(english.safariResult, 'en'), messages);

/** For a species that the coach tries on the board. */
export type SafariCoachMessages = {
  trySpecies: string;
  wouldGo: (name: string, directions: string) => string;
  mayGoAnywhere: (name: string) => string;
  ifRandom: (hop: number) => string;
  oneWasRandom: string;
};

export const coachMessages = (messages: object): SafariCoachMessages =>
  withDefaults(messagesOf<SafariCoachMessages>(english.safariCoach, 'en'), messages);
