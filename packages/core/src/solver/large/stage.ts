import type { Code } from '../../mastermind/code';
import { findBrokenClue } from '../../mastermind/game';
import { estimateTotal } from '../costs';
import { skillFrom, winningAnswer, type Stage } from '../stage';
import { chooseGuess } from './choose';
import { inOrder, poolOf, splitBy, type Pool } from './pool';

/** A sample cannot tell a guess with this much skill from the coach's own. */
const SKILL_WITHIN_NOISE = 98;

export function largeStage(pool: Pool): Stage {
  const { rules, history, count, estimated, codes, sampled } = pool;
  const win = winningAnswer(rules);
  const couldWin = (guess: Code): boolean =>
    findBrokenClue(history, guess) < 0 &&
    (rules.repeats === 'anywhere' || new Set(guess).size === rules.length);

  function sizesAfter(guess: Code): number[] {
    const sizes = splitBy(rules, guess, codes).map((part) => (part.length * count) / codes.length);
    // A sample seldom holds the guess itself.
    if (couldWin(guess)) sizes[win] = 1;
    return sizes;
  }

  const toComeAfter = (guess: Code): number =>
    sizesAfter(guess)
      .slice(0, win)
      .reduce((sum, size) => sum + estimateTotal(size), 0);

  return {
    rules,
    count,
    estimated,
    sampled,
    sizesAfter,
    codes: () => inOrder(codes),
    choose: (strategy) => chooseGuess(pool, strategy),
    after(turn) {
      const next = poolOf({ rules, history: [...history, turn] });
      // A clue never adds codes, though two samples may say that it did.
      return largeStage(next.estimated ? { ...next, count: Math.min(next.count, count) } : next);
    },
    codeGiving: (guess, answer) => {
      const part = splitBy(rules, guess, codes)[answer]!;
      return part[part.length >>> 1]!;
    },
    skillOf(guess, coached) {
      if (rules.maxTurns - history.length === 1) return couldWin(guess) ? 100 : 0;
      const skill = skillFrom(estimateTotal(count), toComeAfter(guess), toComeAfter(coached));
      return sampled && skill >= SKILL_WITHIN_NOISE ? 100 : skill;
    },
  };
}
