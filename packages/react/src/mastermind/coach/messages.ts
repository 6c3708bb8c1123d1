import type { Fact, SolverError, Suggestion } from '@games/core/solver';
import type { Unavailable } from './use-answer';
import { number, plural } from '../../shared/messages';

/** The coach's strings. Their defaults load with it. */
export type CoachMessages = {
  codesLeft: (count: number) => string;
  thinking: string;
  hint: string;
  hintGuess: string;
  fillIn: string;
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
  gaveUpWith: (codesLeft: number) => string;
  becameCertain: string;
};

export function describeFailure(error: SolverError | Unavailable, messages: CoachMessages): string {
  return error.code === 'too-many-codes'
    ? messages.tooManyCodes(error.codes, error.limit)
    : messages.coachUnavailable;
}

const codes = (count: number): string => plural('en', count, 'code', 'codes');

export const english: CoachMessages = {
  codesLeft: (count) => `${codes(count)} left`,
  thinking: 'Thinking…',
  hint: 'Hint',
  hintGuess: 'Suggest',
  fillIn: 'Fill it in',
  fact(fact, symbol) {
    if ('place' in fact)
      return `${symbol} ${fact.kind === 'at' ? 'must' : 'cannot'} be in place ${fact.place}.`;
    return `${symbol} ${fact.kind === 'present' ? 'must' : 'cannot'} be in the password.`;
  },
  suggestion(guess, { remaining, couldWin, worst, answers }) {
    if (remaining === 1) return `Try ${guess}. It is the only code that fits every clue.`;
    const outlook =
      worst === 1
        ? 'whatever the answer, you will know the password'
        : `its ${answers} possible answers leave at most ${codes(worst)}`;
    return `Try ${guess}. It ${couldWin ? 'could win, and' : 'cannot win, but'} ${outlook}.`;
  },
  tooManyCodes: (count, limit) =>
    `No hints for this game: its rules have ${codes(count)}, and I can follow only ${number('en', limit)}.`,
  coachUnavailable: 'The coach is not available just now.',

  review: 'Review your game',
  reviewSummary: (skill, luck, hints) =>
    `Skill ${skill} · Luck ${luck} · ${plural('en', hints, 'hint', 'hints')}`,
  reviewMethod:
    'Skill grades the guess, and 100 matches the coach. Luck grades the answer, and 50 is average. Bars show codes left.',
  narrowed: (before, after) => `${number('en', before)} → ${codes(after)}`,
  skill: 'Skill',
  luck: 'Luck',
  verdict(skill, won) {
    if (won) return 'Cracked it!';
    if (skill >= 95) return 'An excellent guess.';
    if (skill >= 75) return 'A good guess.';
    return skill > 0 ? 'There was more to learn here.' : 'This one brought the password no closer.';
  },
  stronger: (guess, its, yours) =>
    `${guess} was stronger${its >= 1 && yours - its >= 0.1 ? `: it leaves ${codes(its)} on average, to your ${number('en', yours)}` : ''}.`,
  couldNotWin: (turn, guess, clue) =>
    `It could gather clues but could not win, as it does not fit guess ${turn} (${guess}): ${clue}`,
  gaveUpWith: (count) => `You gave up with ${codes(count)} left.`,
  becameCertain: 'From here, only one password fitted the clues.',
};
