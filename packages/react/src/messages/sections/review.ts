import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';
import { doneTable } from './layout';

/** The review of a finished game. */
export const reviewTable = {
  turnWon: ['Guess {row} cracked it', '#row'],
  turnBest: ['Guess {row} was excellent', '#row'],
  turnGood: ['Guess {row} was good', '#row'],
  turnWeak: ['Guess {row} was weak', '#row'],
  turnWasted: ['Guess {row} taught nothing', '#row'],
  turnCouldNotWin: ['Guess {row} could not win', '#row'],
  goToTurn: ['Guess {row}', '#row'],
  chartCodes: 'Codes left',
  onAverage: 'Codes left, on average',
  aboutCount: ['≈{count, number}', '#count'],
  ruledOutByRow: ['It could not win: row {row} rules it out.', '#row'],
  goodTest: ['It tested the codes well, though row {row} rules it out.', '#row'],
  asSoonOnAverage: 'It leaves more than the coach’s guess, but does as well in the end.',
  tricksterLeft: [
    '{count, plural, one {The trickster had only # code left to hide in.} other {The trickster gave the answer that left the most: # codes.}}',
    '#count',
  ],
  /** It follows `reviewMethod`. */
  averageMethod: 'The bars average every possible answer. The chart shows what happened.',
  tricksterMethod:
    'The trickster gives the answer that leaves the most codes, so there is no luck. Skill is 100 if your guess left as few as the coach’s.',
  sureWin: 'Only one code was left, and you found it.',
  luckyWin: ['It was one of {count, number} codes that fitted, and it was the one.', '#count'],
  couldHaveWon: ['It could have won: it was one of {count, number} codes that fitted.', '#count'],
  answerLeft: [
    '{count, plural, one {Its answer left just # code.} other {Its answer left # codes.}}',
    '#count',
  ],
  sameOnAverage: 'The coach’s guess leaves no fewer, but tends to finish sooner.',
  wouldAnswer: ['If the password were {code}, that row would say: {clue}', 'code clue'],
  showMe: 'Show me',
} as const;

export type ReviewMessages = TextsOf<typeof reviewTable & typeof doneTable>;

export const reviewSection: Section<ReviewMessages> = {
  english: compileEnglish(reviewTable, doneTable),
};
