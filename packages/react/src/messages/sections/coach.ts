import type { Fact, Suggestion } from '@games/core/solver';
import { compileEnglish } from '../compile';
import type { Section, TextsOf, With } from '../table';
import { codesLeftTable } from './codes-left';
import { coachErrorsTable } from './solver-errors';

/** The coach’s hints and verdicts. */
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
  factPresent: ['{peg} must be in the password.', 'peg'],
  factAbsent: ['{peg} cannot be in the password.', 'peg'],
  factAt: ['{peg} must be in place {place}.', 'peg #place'],
  factNotAt: ['{peg} cannot be in place {place}.', 'peg #place'],
  tryOnlyCode: ['Try {code}. It is the only code that fits every clue.', 'code'],
  tryCouldWin: ['Try {code}. It could win, and {outlook}.', 'code outlook'],
  tryCannotWin: ['Try {code}. It cannot win, but {outlook}.', 'code outlook'],
  settlesIt: 'whatever the answer, you will know the password',
  leavesAtMost: ['its {answers, number} possible answers leave at most {codes}', '#answers codes'],
  review: 'Review your game',
  /** A function is given the number of hints. */
  reviewSummary: ['Skill {skill} · Luck {luck} · {hints}', '#skill #luck hints'],
  hintCount: ['{count, plural, one {# hint} other {# hints}}', '#count'],
  reviewMethod:
    'Skill grades the guess, and 100 matches the coach. Luck grades the answer, and 50 is average.',
  reviewRow: ['Review guess {row}, skill {skill}', '#row #skill'],
  chart: ['Codes left after each guess. You: {yours}. The coach: {coachs}.', 'yours coachs'],
  chartYou: 'You',
  chartCoach: 'Coach',
  /** A function is given both counts. */
  narrowed: ['{count, number} → {codes}', '#count codes'],
  skill: 'Skill',
  luck: 'Luck',
  verdictWon: 'Cracked it!',
  verdictBest: 'An excellent guess.',
  verdictGood: 'A good guess.',
  verdictWeak: 'There was more to learn here.',
  verdictWasted: 'This one brought the password no closer.',
  leavesFewer: [
    '{code} was stronger: it leaves {codes} on average, to your {count, number}.',
    'code codes #count',
  ],
  finishesSooner: ['{code} was stronger: on average it finishes sooner.', 'code'],
  onlyCodeLeft: ['Only {code} fitted the clues.', 'code'],
  lastTurn: ['On the last turn only a code that fits can win, such as {code}.', 'code'],
  repeatOf: ['It repeats guess {row}, so it could teach nothing.', '#row'],
  couldNotWin: [
    'It could not win, as it does not fit guess {row} ({code}): {clue}',
    '#row code clue',
  ],
  stillPossible: ['Possible before it: {codes}.', 'codes[]'],

  /** One of the four texts that begin `fact`. A function is given the fact, and then the peg. */
  fact: [null, 'peg'],
  /** One of the three texts that begin `try`. A function is given the code and the solver’s suggestion. */
  suggestion: [null, 'code #count'],
  /** One of the five texts that begin `verdict`. A function is also given whether the guess won. */
  verdict: [null, '#skill'],
  /** `leavesFewer` or `finishesSooner`. A function is given the code, and what it and the player’s guess leave on average. */
  stronger: [null, 'code codes #count'],
} as const;

type Texts = TextsOf<typeof coachTable & typeof codesLeftTable & typeof coachErrorsTable>;
type Composed = {
  fact: (fact: Fact, symbol: string) => string;
  suggestion: (guess: string, why: Suggestion) => string;
  reviewSummary: (skill: number, luck: number, hintsUsed: number) => string;
  narrowed: (before: number, after: number) => string;
  verdict: (skill: number, won: boolean) => string;
  stronger: (guess: string, itsExpected: number, yourExpected: number) => string;
};

export type CoachMessages = With<Texts, Composed>;

/** The least skill that counts as a good guess. */
export const GOOD_SKILL = 75;

export function composeCoach(texts: Texts): Composed {
  return {
    fact(fact, symbol) {
      if (texts.fact) return texts.fact(symbol);
      if ('place' in fact)
        return (fact.kind === 'at' ? texts.factAt : texts.factNotAt)(symbol, fact.place);
      return (fact.kind === 'present' ? texts.factPresent : texts.factAbsent)(symbol);
    },
    suggestion(guess, { remaining, couldWin, worst, answers }) {
      if (texts.suggestion) return texts.suggestion(guess, remaining);
      if (remaining === 1) return texts.tryOnlyCode(guess);
      const outlook =
        worst === 1 ? texts.settlesIt : texts.leavesAtMost(answers, texts.codes(worst));
      return (couldWin ? texts.tryCouldWin : texts.tryCannotWin)(guess, outlook);
    },
    reviewSummary: (skill, luck, hints) => texts.reviewSummary(skill, luck, texts.hintCount(hints)),
    narrowed: (before, after) => texts.narrowed(before, texts.codes(after)),
    verdict(skill, won) {
      if (texts.verdict) return texts.verdict(skill);
      if (won) return texts.verdictWon;
      if (skill >= GOOD_SKILL) return skill === 100 ? texts.verdictBest : texts.verdictGood;
      return skill > 0 ? texts.verdictWeak : texts.verdictWasted;
    },
    stronger(guess, its, yours) {
      if (texts.stronger) return texts.stronger(guess, texts.codes(its), yours);
      return its >= 1 && yours - its >= 0.1
        ? texts.leavesFewer(guess, texts.codes(its), yours)
        : texts.finishesSooner(guess);
    },
  };
}

export const coachSection: Section<CoachMessages> = {
  english: compileEnglish(coachTable, codesLeftTable, coachErrorsTable),
  compose: composeCoach,
};
