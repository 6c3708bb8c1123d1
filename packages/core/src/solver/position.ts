import { checkCode, type Code } from '../mastermind/code';
import { isImpossible } from '../mastermind/feedback';
import type { Turn } from '../mastermind/game';
import { parseRules, type Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import type { RulesError } from '../formats/rules';
import type { Knowledge } from './scan';
import { countCodes, type TooManyCodes } from './count';
import { answerTo, codeAt, pack, spaceOf, toAnswer, type Space } from './space';
import { allRelabellings, narrow } from './symmetry';

/** The rules and the clues so far. A view is one. */
export type Position = { readonly rules: Rules; readonly history: readonly Turn[] };

/** Turns count from 1. */
export type SolverError =
  | RulesError
  | TooManyCodes
  /** The guess breaks the rules, or no password at all could give its feedback. */
  | { readonly code: 'invalid-guess' | 'impossible-feedback'; readonly turn: number }
  /** No password fits all of these turns, and each of them is needed for the conflict. */
  | { readonly code: 'contradiction'; readonly turns: readonly number[] }
  | { readonly code: 'game-over' };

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

/** Drops each clue, the latest first, that the conflict does not need. */
function explainConflict(space: Space, clues: readonly Clue[]): SolverError {
  const impossible = clues.findIndex((clue) => !fitting(space, [clue]).length);
  if (impossible >= 0) return { code: 'impossible-feedback', turn: impossible + 1 };
  const needed = clues.reduceRight((kept, clue) => {
    const without = kept.filter((other) => other !== clue);
    return fitting(space, without).length ? kept : without;
  }, clues);
  return { code: 'contradiction', turns: needed.map((clue) => clues.indexOf(clue) + 1) };
}

export function analyse(position: Position): Result<Analysis, SolverError> {
  const parsed = parseRules(position.rules);
  if (!parsed.ok) return parsed;
  const rules = parsed.value;
  const size = countCodes(rules);
  if (!size.ok) return size;

  const space = spaceOf(rules, size.value);
  const clues: Clue[] = [];
  for (const [index, { guess, exact, misplaced }] of position.history.entries()) {
    const turn = index + 1;
    if (!checkCode(guess, rules, 'guess').ok) return fail({ code: 'invalid-guess', turn });
    if (isImpossible({ guess, exact, misplaced }, rules))
      return fail({ code: 'impossible-feedback', turn });
    clues.push({
      guess: guess.map((symbol) => symbol - rules.min),
      answer: toAnswer(space, exact, exact + misplaced),
    });
  }
  const codes = fitting(space, clues);
  return codes.length ? ok({ rules, space, clues, codes }) : fail(explainConflict(space, clues));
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

/** Every password that fits the clues, in ascending order. If none does, the error names the turns at fault. */
export function candidates(position: Position): Result<readonly Code[], SolverError> {
  const analysis = analyse(position);
  if (!analysis.ok) return analysis;
  const { space, codes } = analysis.value;
  return ok(codes.map((code) => toPlayerCode(analysis.value, codeAt(space, code))));
}
