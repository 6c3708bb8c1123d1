import { checkCode, score, type Code } from '../mastermind/code';
import { findBrokenClue } from '../mastermind/game';
import { ok, type Result } from '../result';
import { estimateTotal } from './costs';
import {
  analyse,
  fitting,
  knowledgeOf,
  toPlayerCode,
  type Analysis,
  type Clue,
  type Position,
  type SolverError,
} from './position';
import { createScanner, type Knowledge } from './scan';
import { createSearch, EXACT_UP_TO, EXACT_WORK, solve } from './search';
import { codeAt, pack, partition, toAnswer } from './space';
import { assess, createChooser, type Chooser, type Suggestion } from './suggest';
import { narrow } from './symmetry';

export type ReviewedTurn = {
  readonly guess: Code;
  /** Codes that fitted the clues before and after it. */
  readonly before: number;
  readonly after: number;
  /** Codes that it would leave on average. */
  readonly expected: number;
  /** From 0, a wasted turn, to 100, as good as the coach's guess. The answer plays no part. */
  readonly skill: number;
  /** From 0 to 100: the share of passwords that would have left more codes, counting ties as half. */
  readonly luck: number;
  /** The coach's guess, if it was stronger. */
  readonly stronger?: Suggestion;
  /** The first turn, from 1, whose clue shows that this guess could not win. */
  readonly ruledOutBy?: number;
  /** The codes that fitted before it, if they were few. */
  readonly codes?: readonly Code[];
};

export type Review = {
  readonly turns: readonly ReviewedTurn[];
  /** The turn, from 1, after which only one code fitted. */
  readonly certainAfter?: number;
  /** Codes left after each of the coach's own guesses at the same password, if the view shows it. */
  readonly coachLine?: readonly number[];
};

const FEW_CODES = 6;

function coachLineOf(start: Analysis, choose: Chooser, secret: Code): number[] {
  const { space, rules } = start;
  const line: number[] = [];
  for (let analysis = start, won = false; !won;) {
    const guess = choose(knowledgeOf(analysis), analysis.clues);
    const { exact, misplaced } = score(
      secret.map((symbol) => symbol - rules.min),
      guess,
    );
    analysis = withClue(analysis, { guess, answer: toAnswer(space, exact, exact + misplaced) });
    line.push(analysis.codes.length);
    won = exact === rules.length;
  }
  return line;
}

function withClue(before: Analysis, clue: Clue): Analysis {
  return {
    ...before,
    clues: [...before.clues, clue],
    codes: fitting(before.space, [clue], before.codes),
  };
}

/** How much of the coach's progress toward the password a guess makes, in guesses still to come. */
function skillOf(
  { rules, space, codes, clues }: Analysis,
  known: Knowledge,
  guess: Code,
  coached: Code,
): number {
  const partsAfter = (code: Code): number[][] => partition(space, pack(space, code), codes);
  const turnsLeft = rules.maxTurns - clues.length;
  if (turnsLeft === 1) return space.win in partsAfter(guess) ? 100 : 0;

  function grade(toCome: (left: Knowledge) => number): number {
    const toComeAfter = (code: Code): number => {
      const symmetries = narrow(known.symmetries, code);
      return partsAfter(code)
        .slice(0, space.win)
        .reduce((sum, part) => sum + toCome({ codes: part, symmetries }), 0);
    };
    const now = toCome(known);
    const [own, best] = [toComeAfter(guess), toComeAfter(coached)];
    return own <= best ? 100 : Math.max(0, Math.round((100 * (now - own)) / (now - best)));
  }

  if (codes.length <= EXACT_UP_TO) {
    const scanner = createScanner(space, rules.hardMode, codes.length);
    const search = { ...createSearch(scanner, codes.length, 1), workLimit: EXACT_WORK };
    const exact = grade((left) => solve(search, left, 99).total);
    if (scanner.work <= EXACT_WORK) return exact;
  }
  return grade((left) => estimateTotal(left.codes.length));
}

function luckOf({ space, codes }: Analysis, { guess, answer }: Clue): number {
  const parts = partition(space, pack(space, guess), codes);
  const leftBy = (given: number): number => (given === space.win ? 0 : parts[given]!.length);
  const beaten = parts.reduce(
    (sum, part, other) => sum + (part.length * (1 + Math.sign(leftBy(other) - leftBy(answer)))) / 2,
    0,
  );
  return Math.round((100 * beaten) / codes.length);
}

/** Grades each guess from what the player knew at the time. */
export function review(view: Position & { readonly secret?: Code }): Result<Review, SolverError> {
  const whole = analyse(view);
  if (!whole.ok) return whole;
  const { space, clues } = whole.value;
  let analysis: Analysis = { ...whole.value, clues: [], codes: fitting(space, []) };
  const choose = createChooser(analysis, 'best');
  const { secret } = view;
  const coachLine =
    secret &&
    checkCode(secret, analysis.rules, 'secret').ok &&
    coachLineOf(analysis, choose, secret);

  const turns = clues.map((clue, index): ReviewedTurn => {
    const before = analysis;
    analysis = withClue(before, clue);
    const known = knowledgeOf(before);
    const coached = choose(known, before.clues);
    const skill = skillOf(before, known, clue.guess, coached);
    const { guess, expected } = assess(before, clue.guess);
    const broken = findBrokenClue(view.history.slice(0, index), guess);
    return {
      guess,
      expected,
      skill,
      before: before.codes.length,
      after: analysis.codes.length,
      luck: luckOf(before, clue),
      ...(skill < 100 && { stronger: assess(before, coached) }),
      ...(broken >= 0 && { ruledOutBy: broken + 1 }),
      ...(before.codes.length <= FEW_CODES && {
        codes: before.codes.map((code) => toPlayerCode(before, codeAt(space, code))),
      }),
    };
  });
  const certain = turns.findIndex(({ after }) => after === 1);
  return ok({
    turns,
    ...(certain >= 0 && { certainAfter: certain + 1 }),
    ...(coachLine && { coachLine }),
  });
}
