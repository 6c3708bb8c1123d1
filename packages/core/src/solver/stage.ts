import type { Code, Feedback } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import type { Strategy } from './costs';
import { toAnswer } from './space';

/** A point in a game, as either engine shows it to the coach. Codes are in the player's symbols. */
export type Stage = {
  rules: Rules;
  /** Codes that fit the clues. */
  count: number;
  /** `count` is an estimate. */
  estimated: boolean;
  /** `codes` and `sizesAfter` come from a sample. */
  sampled: boolean;
  /** The answers are the trickster's. */
  dodges?: boolean;
  /** In ascending order. */
  codes: () => Code[];
  /** How many codes give each answer. The array has holes, and is always right about the win. */
  sizesAfter: (guess: Code) => number[];
  /** A code that fits the clues and gives this answer. */
  codeGiving: (guess: Code, answer: number) => Code;
  choose: (strategy: Strategy) => Code;
  skillOf: (guess: Code, coached: Code) => number;
  after: (turn: Turn) => Stage;
};

export function answerFor(rules: Rules, { exact, misplaced }: Feedback): number {
  return toAnswer(rules, exact, exact + misplaced);
}

export function winningAnswer(rules: Rules): number {
  return toAnswer(rules, rules.length, rules.length);
}

/** How much of the coach's progress a guess makes, from the guesses still to come now and after each. */
export function skillFrom(now: number, own: number, best: number): number {
  return own <= best ? 100 : Math.max(0, Math.round((100 * (now - own)) / (now - best)));
}
