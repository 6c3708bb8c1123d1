import type { View } from '@games/core/mastermind';
import type { Review, ReviewedTurn } from '@games/core/solver';
import { GOOD_SKILL, type CoachMessages } from '../messages/sections/coach';
import type { ReviewMessages } from '../messages/sections/review';

/** The turn, from 1, that mattered most: the weakest guess, or if none was weak the one that ruled out most. */
export function keyTurn({ turns }: Review, { status }: View): number {
  // A guess that won is never the one to improve on.
  const graded = status === 'won' && turns.length > 1 ? turns.slice(0, -1) : turns;
  const weakest = Math.min(...graded.map(({ skill }) => skill));
  if (weakest < 100) return graded.findIndex(({ skill }) => skill === weakest) + 1;
  const drops = graded.map(({ before, after }) => before / after);
  return drops.indexOf(Math.max(...drops)) + 1;
}

type Messages = CoachMessages & ReviewMessages;

/** A verdict on one turn, and the one sentence that matters most about it. */
export function reportOn(
  number: number,
  review: Review,
  view: View,
  messages: Messages,
  spell: (code: readonly number[]) => string,
): { verdict: string; sentence: string } {
  const turn = review.turns[number - 1] as ReviewedTurn;
  const { guess, before, after, expected, skill, stronger, ruledOutBy, codes } = turn;
  if (view.status === 'won' && number === view.history.length) {
    const sentence = before === 1 ? messages.sureWin : messages.luckyWin(before);
    return { verdict: messages.turnWon(number), sentence };
  }

  function verdict(): string {
    if (number === view.rules.maxTurns && ruledOutBy) return messages.turnCouldNotWin(number);
    if (skill >= GOOD_SKILL) return (skill === 100 ? messages.turnBest : messages.turnGood)(number);
    return (after === before ? messages.turnWasted : messages.turnWeak)(number);
  }

  function sentence(): string {
    const firstPlayed = view.history.findIndex((other) => other.guess.join() === guess.join()) + 1;
    if (firstPlayed < number) return messages.repeatOf(firstPlayed);
    if (stronger && before === 1) return messages.onlyCodeLeft(spell(stronger.guess));
    if (stronger && number === view.rules.maxTurns) return messages.lastTurn(spell(stronger.guess));
    if (ruledOutBy) return messages.ruledOutByRow(ruledOutBy);
    if (stronger && stronger.expected >= expected) return messages.sameOnAverage;

    return codes || number === view.rules.maxTurns
      ? messages.couldHaveWon(before)
      : messages.answerLeft(after);
  }

  return { verdict: verdict(), sentence: sentence() };
}
