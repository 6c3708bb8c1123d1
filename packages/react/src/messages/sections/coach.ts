import type { Suggestion } from '@games/core/solver';
import { compileEnglish } from '../compile';
import type { Section, TextsOf, With } from '../table';
import { codesLeftTable } from './codes-left';
import { coachErrorsTable } from './solver-errors';

/** The coach’s hints, and the frame of its review. */
export const coachTable = {
  codes: ['{count, plural, one {# code} other {# codes}}', '#count'],
  hint: 'Hint',
  hintGuess: 'Suggest',
  fillIn: 'Fill it in',
  anotherHint: 'Another',
  noteIt: 'Note it',
  wrongNote: ['One of your notes on {peg} is wrong.', 'peg'],
  noMoreHints: 'You know all that I can tell you.',
  estimated: 'These counts are estimates.',
  walkthrough: 'The solution',
  stepOf: ['Step {step} of {steps}', '#step #steps'],
  previousStep: 'Back',
  nextStep: 'Next',
  tryOnlyCode: ['Try {code}. It is the only code that fits every clue.', 'code'],
  tryCouldWin: ['Try {code}. It could win, and {outlook}.', 'code outlook'],
  tryCannotWin: ['Try {code}. It cannot win, but {outlook}.', 'code outlook'],
  settlesIt: 'whatever the answer, you will know the password',
  leavesAtMost: ['its {answers, number} possible answers leave at most {codes}', '#answers codes'],
  review: 'Review your game',
  reviewMethod:
    'Skill grades the guess, and 100 matches the coach. Luck grades the answer, and 50 is average.',
  reviewRow: ['Review guess {row}, skill {skill}', '#row #skill'],
  chart: ['Codes left after each guess. You: {yours}. The coach: {coachs}.', 'yours coachs'],
  chartYou: 'You',
  chartCoach: 'Coach',
  skill: 'Skill',
  luck: 'Luck',
  onlyCodeLeft: ['Only {code} fitted the clues.', 'code'],
  lastTurn: ['On the last turn only a code that fits can win, such as {code}.', 'code'],
  repeatOf: ['It repeats guess {row}, so it could teach nothing.', '#row'],
  couldNotWin: [
    'It could not win, as it does not fit guess {row} ({code}): {clue}',
    '#row code clue',
  ],
  stillPossible: ['Possible before it: {codes}.', 'codes[]'],

  /** One of the three texts that begin `try`. A function is given the code and the solver’s suggestion. */
  suggestion: [null, 'code #count'],
} as const;

type Texts = TextsOf<typeof coachTable & typeof codesLeftTable & typeof coachErrorsTable>;
type Composed = {
  suggestion: (guess: string, why: Suggestion) => string;
};

export type CoachMessages = With<Texts, Composed>;

/** The least skill that counts as a good guess. */
export const GOOD_SKILL = 75;

export function composeCoach(texts: Texts): Composed {
  return {
    suggestion(guess, { remaining, couldWin, worst, answers }) {
      if (texts.suggestion) return texts.suggestion(guess, remaining);
      if (remaining === 1) return texts.tryOnlyCode(guess);
      const outlook =
        worst === 1 ? texts.settlesIt : texts.leavesAtMost(answers, texts.codes(worst));
      return (couldWin ? texts.tryCouldWin : texts.tryCannotWin)(guess, outlook);
    },
  };
}

export const coachSection: Section<CoachMessages> = {
  english: compileEnglish(coachTable, codesLeftTable, coachErrorsTable),
  compose: composeCoach,
};
