import type { Species } from '@games/core/safari';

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
