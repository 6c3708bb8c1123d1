import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The review says this too, and need not bring the rest with it. */
export const doneTable = { done: 'Done' } as const;

/** The tools, marks and figures of Mastermind’s default layout. */
export const layoutTable = {
  openGrid: 'Grid of notes',
  askHint: 'Hint',
  openReview: 'Review',
  clearNotes: 'Clear notes',
  restoreNotes: 'Bring notes back',
  /** In the notes' legend, before the marks that a key can have. */
  keysMark: 'Tap a key:',
  /** In the notes' legend, before the marks that a peg can have. */
  pegsMark: 'Tap the board:',
  /** The mark for a symbol that is not in the code. */
  markOut: 'out',
  /** The mark for a symbol that is somewhere in the code. */
  markIn: 'in',
  markNotHere: 'not here',
  markHere: 'here',
  noMark: 'no mark',
  marked: ['{name}, {mark}', 'name mark'],
  pegAt: ['Row {row}, place {place}: {peg}', '#row #place peg'],
  symbolAt: ['{peg} in place {place}', 'peg #place'],
  earlierRows: ['Show rows {from} to {to}', '#from #to'],
  latestRows: 'Show the latest rows',
  wrongPlace: 'Wrong place',
  hardModeRule: 'Each guess must fit every clue.',
  hardModeRepeats: 'A guess that fits every clue may repeat {symbols}.',
  /** It follows a figure, and agrees with it. */
  guessesFigure: ['{count, plural, one {guess} other {guesses}}', '#count'],
  hintsFigure: ['{count, plural, one {hint} other {hints}}', '#count'],
  undosFigure: ['{count, plural, one {undo} other {undos}}', '#count'],
  wrongAnswersFigure: ['{count, plural, one {wrong answer} other {wrong answers}}', '#count'],
  /** Under the number of guesses that a winner had left. */
  spareFigure: 'to spare',
  /** Under the most correct locations that a loser had in one guess. */
  placedFigure: 'in place, at best',
  skillFigure: 'skill',
} as const;

export type LayoutMessages = TextsOf<typeof layoutTable & typeof doneTable>;

export const layoutSection: Section<LayoutMessages> = {
  english: compileEnglish(layoutTable, doneTable),
};
