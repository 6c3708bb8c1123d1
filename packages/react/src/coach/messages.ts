import type { Fact, Suggestion } from '@games/core/solver';
import { messagesOf, type Catalogue, type Terms } from '../messages/catalogue';

/** The coach's strings. Their defaults load with it. */
export type CoachMessages = {
  codesLeft: (count: number) => string;
  thinking: string;
  hint: string;
  hintGuess: string;
  fillIn: string;
  /** @deprecated It is shown nowhere. */
  nextHint: string;
  anotherHint: string;
  noteIt: string;
  /** @deprecated It is shown nowhere. */
  lookAt: (count: number, turns: readonly number[]) => string;
  wrongNote: (symbol: string) => string;
  noMoreHints: string;
  aboutCodesLeft: (count: number) => string;
  estimated: string;
  /** @deprecated It is shown nowhere. */
  couldHaveKnown: (step: string) => string;
  /** @deprecated It is shown nowhere. */
  itShowed: (step: string) => string;
  walkthrough: string;
  stepOf: (step: number, steps: number) => string;
  previousStep: string;
  nextStep: string;
  fact: (fact: Fact, symbol: string) => string;
  suggestion: (guess: string, why: Suggestion) => string;
  tooManyCodes: (codes: number, limit: number) => string;
  coachUnavailable: string;

  review: string;
  reviewSummary: (skill: number, luck: number, hintsUsed: number) => string;
  reviewMethod: string;
  narrowed: (before: number, after: number) => string;
  skill: string;
  luck: string;
  verdict: (skill: number, won: boolean) => string;
  stronger: (guess: string, itsExpected: number, yourExpected: number) => string;
  couldNotWin: (turn: number, guess: string, clue: string) => string;
  reviewRow: (turn: number, skill: number) => string;
  chart: (yours: string, coachs: string) => string;
  chartYou: string;
  chartCoach: string;
  onlyCodeLeft: (code: string) => string;
  lastTurn: (code: string) => string;
  repeatOf: (turn: number) => string;
  stillPossible: (codes: readonly string[]) => string;
  /** @deprecated It is shown nowhere. */
  gaveUpWith: (codesLeft: number) => string;
  /** @deprecated It is shown nowhere. */
  becameCertain: string;
};

/** The strings of the review. A `turn` counts from 1. */
export type ReviewMessages = Record<
  'turnWon' | 'turnBest' | 'turnGood' | 'turnWeak' | 'turnWasted' | 'turnCouldNotWin' | 'goToTurn',
  (turn: number) => string
> &
  Record<
    'ruledOutByRow' | 'luckyWin' | 'couldHaveWon' | 'answerLeft',
    (number: number) => string
  > & {
    chartCodes: string;
    onAverage: string;
    showMe: string;
    sureWin: string;
    aboutCount: (count: number) => string;
    sameOnAverage: string;
  };

type Texts = Omit<
  CoachMessages,
  'fact' | 'suggestion' | 'reviewSummary' | 'narrowed' | 'verdict' | 'stronger'
> &
  Record<
    'factPresent' | 'factAbsent' | 'tryOnlyCode' | 'finishesSooner',
    (subject: string) => string
  > &
  Record<'factAt' | 'factNotAt', (symbol: string, place: number) => string> &
  Record<'tryCouldWin' | 'tryCannotWin', (guess: string, outlook: string) => string> &
  Record<'codes' | 'hintCount', (count: number) => string> &
  Record<
    'settlesIt' | 'verdictWon' | 'verdictBest' | 'verdictGood' | 'verdictWeak' | 'verdictWasted',
    string
  > & {
    leavesAtMost: (answers: number, codes: string) => string;
    reviewSummary: (skill: number, luck: number, hints: string) => string;
    narrowed: (before: number, codesAfter: string) => string;
    leavesFewer: (guess: string, itsCodes: string, yours: number) => string;
  };

export type CoachCatalogue = Catalogue<Texts>;

/** The least skill that counts as a good guess. */
export const GOOD_SKILL = 75;

export function toCoachMessages(
  catalogue: CoachCatalogue,
  lang: string,
  terms: Terms,
): CoachMessages {
  const texts = messagesOf<Texts>(catalogue, lang, terms);
  return {
    ...texts,
    fact(fact, symbol) {
      if ('place' in fact)
        return (fact.kind === 'at' ? texts.factAt : texts.factNotAt)(symbol, fact.place);
      return (fact.kind === 'present' ? texts.factPresent : texts.factAbsent)(symbol);
    },
    suggestion(guess, { remaining, couldWin, worst, answers }) {
      if (remaining === 1) return texts.tryOnlyCode(guess);
      const outlook =
        worst === 1 ? texts.settlesIt : texts.leavesAtMost(answers, texts.codes(worst));
      return (couldWin ? texts.tryCouldWin : texts.tryCannotWin)(guess, outlook);
    },
    reviewSummary: (skill, luck, hints) => texts.reviewSummary(skill, luck, texts.hintCount(hints)),
    narrowed: (before, after) => texts.narrowed(before, texts.codes(after)),
    verdict(skill, won) {
      if (won) return texts.verdictWon;
      if (skill >= GOOD_SKILL) return skill === 100 ? texts.verdictBest : texts.verdictGood;
      return skill > 0 ? texts.verdictWeak : texts.verdictWasted;
    },
    stronger: (guess, its, yours) =>
      its >= 1 && yours - its >= 0.1
        ? texts.leavesFewer(guess, texts.codes(its), yours)
        : texts.finishesSooner(guess),
  };
}
