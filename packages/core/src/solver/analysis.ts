import type { Code } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import { explainConflict, type Position, type SolverError } from './check';
import { sizeOf } from './count';
import type { Knowledge } from './scan';
import { answerTo, pack, spaceOf, type Space } from './space';
import { answerFor } from './stage';
import { allRelabellings, narrow } from './symmetry';

/** A turn in the solver's terms: symbols count from 0, and the feedback is one number. */
export type Clue = { guess: Code; answer: number };

/** A checked position, and the numbers of the codes that fit it. */
export type Analysis = { rules: Rules; space: Space; clues: Clue[]; codes: number[] };

export function fitting(space: Space, clues: readonly Clue[], among?: readonly number[]): number[] {
  let codes: ArrayLike<number> = among ?? space.all;
  for (const { guess, answer } of clues) {
    const packed = pack(space, guess);
    const kept: number[] = [];
    for (let index = 0; index < codes.length; index++) {
      if (answerTo(space, packed, codes[index]!) === answer) kept.push(codes[index]!);
    }
    codes = kept;
  }
  return Array.from(codes);
}

export function toClue(rules: Rules, turn: Turn): Clue {
  return { guess: turn.guess.map((symbol) => symbol - rules.min), answer: answerFor(rules, turn) };
}

/** The position must have passed `checkPosition`, and its rules `isListed`. */
export function analyse({ rules, history }: Position): Result<Analysis, SolverError> {
  const space = spaceOf(rules, sizeOf(rules));
  const clues = history.map((turn) => toClue(rules, turn));
  const codes = fitting(space, clues);
  return codes.length
    ? ok({ rules, space, clues, codes })
    : fail(explainConflict(clues, (some) => fitting(space, some).length > 0));
}

export function knowledgeOf({ space, clues, codes }: Analysis): Knowledge {
  return {
    codes,
    symmetries: clues.reduce((kept, { guess }) => narrow(kept, guess), allRelabellings(space)),
  };
}

/** From the solver's symbols back to the player's. */
export function toPlayerCode({ rules }: Analysis, code: Code): Code {
  return code.map((symbol) => symbol + rules.min);
}
