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

/** It fitted the clues, and had no repeat that a password may not have. */
function wasPossible({ guess, ruledOutBy }: ReviewedTurn, { rules }: View): boolean {
  return !ruledOutBy && (rules.repeats === 'anywhere' || new Set(guess).size === guess.length);
}

/** The codes that a guess leaves on average. As on the chart, a win leaves one: the password. */
function codesLeftBy(
  { expected, couldWin }: { expected: number; couldWin: boolean },
  before: number,
): number {
  const left = Math.max(1, expected + (couldWin ? 1 / before : 0));
  return left < 20 ? Math.round(left * 10) / 10 : Math.round(left);
}

/** The same for the player's guess and for the coach's. */
export function figuresOf(
  turn: ReviewedTurn,
  view: View,
  trickster?: boolean,
): [yours: number, coachs: number] {
  const { guess, expected, before, coached } = turn;
  const isCoachs = coached?.guess.join() === guess.join();
  const couldWin = !trickster && wasPossible(turn, view);
  const yours = codesLeftBy({ expected, couldWin }, before);
  return [yours, coached && !isCoachs ? codesLeftBy(coached, before) : yours];
}

type Messages = CoachMessages & ReviewMessages;

/** A verdict on one turn, and the one sentence that matters most about it. */
export function reportOn(
  number: number,
  review: Review,
  view: View,
  messages: Messages,
  spell: (code: readonly number[]) => string,
  trickster?: boolean,
): { verdict: string; sentence: string } {
  const turn = review.turns[number - 1] as ReviewedTurn;
  const { guess, before, after, skill, stronger, ruledOutBy, codes } = turn;
  if (view.status === 'won' && number === view.history.length) {
    const sentence = before === 1 ? messages.sureWin : messages.luckyWin(before);
    return { verdict: messages.turnWon(number), sentence };
  }

  // The trickster dodges any guess while it has another code to go to.
  const isDodged = trickster && before > 1;
  const isLastChance = number === view.rules.maxTurns && !isDodged;

  function verdict(): string {
    if (isLastChance && !wasPossible(turn, view)) return messages.turnCouldNotWin(number);
    if (skill >= GOOD_SKILL) return (skill === 100 ? messages.turnBest : messages.turnGood)(number);
    return (after === before ? messages.turnWasted : messages.turnWeak)(number);
  }

  function sentence(): string {
    const firstPlayed = view.history.findIndex((other) => other.guess.join() === guess.join()) + 1;
    if (firstPlayed < number) return messages.repeatOf(firstPlayed);
    if (stronger && before === 1) return messages.onlyCodeLeft(spell(stronger.guess));
    if (stronger && isLastChance) return messages.lastTurn(spell(stronger.guess));
    if (ruledOutBy)
      return (skill >= GOOD_SKILL ? messages.goodTest : messages.ruledOutByRow)(ruledOutBy);
    if (isDodged) return messages.tricksterLeft(after);
    const [yours, coachs] = figuresOf(turn, view);
    if (stronger && coachs >= yours) return messages.sameOnAverage;
    if (!stronger && yours > coachs) return messages.asSoonOnAverage;

    return (codes || isLastChance) && wasPossible(turn, view)
      ? messages.couldHaveWon(before)
      : messages.answerLeft(after);
  }

  return { verdict: verdict(), sentence: sentence() };
}
