import { checkCode, score, type Code } from '../mastermind/code';
import { findBrokenClue, type Turn } from '../mastermind/game';
import { ok, type Result } from '../result';
import type { Position, SolverError } from './check';
import { stageOf } from './engine';
import { answerFor, winningAnswer, type Stage } from './stage';
import { assess, type Suggestion } from './suggest';
import { againstTrickster, dodge } from './trickster';

export type ReviewedTurn = {
  readonly guess: Code;
  /** Codes that fitted the clues before and after it. */
  readonly before: number;
  readonly after: number;
  /** Codes that it would leave on average, or that the trickster leaves. A win leaves none. */
  readonly expected: number;
  /** From 0, a wasted turn, to 100, as good as the coach's guess. The answer plays no part. */
  readonly skill: number;
  /** From 0 to 100: the share of passwords that would have left more codes, counting ties as half. The trickster leaves nothing to luck, and it is then 50. */
  readonly luck: number;
  /** The coach's guess. It is always given. */
  readonly coached?: Suggestion;
  /** The same, if it was stronger. */
  readonly stronger?: Suggestion;
  /** The first turn, from 1, whose clue shows that this guess could not win. */
  readonly ruledOutBy?: number;
  /** The codes that fitted before it, if they were few. */
  readonly codes?: readonly Code[];
  /** `expected`, and perhaps `before` and `after`, come from a sample, as do the grades. */
  readonly estimated?: boolean;
};

export type Review = {
  readonly turns: readonly ReviewedTurn[];
  /** The turn, from 1, after which only one code fitted. */
  readonly certainAfter?: number;
  /** Codes left after each of the coach's own guesses at the same password, or at the trickster, if the view shows a password. */
  readonly coachLine?: readonly number[];
  /** Some count in `coachLine` is an estimate. */
  readonly coachLineEstimated?: boolean;
};

const FEW_CODES = 6;

function coachLineOf(start: Stage, secret: Code): Pick<Review, 'coachLine' | 'coachLineEstimated'> {
  const coachLine: number[] = [];
  let estimated = false;
  for (let stage = start, won = false; !won;) {
    const guess = stage.choose('best');
    const feedback = score(stage.dodges ? dodge(stage, guess) : secret, guess);
    stage = stage.after({ guess, ...feedback });
    coachLine.push(stage.count);
    estimated ||= stage.estimated;
    won = feedback.exact === secret.length;
  }
  return { coachLine, ...(estimated && { coachLineEstimated: true }) };
}

function luckOf(stage: Stage, turn: Turn): number {
  const sizes = stage.sizesAfter(turn.guess);
  // An answer too rare to be in a sample still leaves a code.
  const leftBy = (answer: number): number =>
    answer === winningAnswer(stage.rules) ? 0 : (sizes[answer] ?? 1);
  const own = leftBy(answerFor(stage.rules, turn));
  const beaten = sizes.reduce(
    (sum, size, other) => sum + (size * (1 + Math.sign(leftBy(other) - own))) / 2,
    0,
  );
  return Math.round((100 * beaten) / stage.count);
}

/** An estimate that falls short of a later, exact count is raised to it. */
function neverRising(turns: readonly ReviewedTurn[]): ReviewedTurn[] {
  return turns.map((turn, index) => {
    const after = Math.max(...turns.slice(index).map((later) => later.after));
    return { ...turn, before: Math.max(turn.before, after), after };
  });
}

/** Grades each guess from what the player knew at the time. */
export function review(
  view: Position & { readonly secret?: Code },
  { trickster }: { trickster?: boolean } = {},
): Result<Review, SolverError> {
  const whole = stageOf(view);
  if (!whole.ok) return whole;
  const start = stageOf({ rules: view.rules, history: [] });
  if (!start.ok) return start;
  let stage = trickster ? againstTrickster(start.value) : start.value;
  const { secret } = view;
  const coach = secret && checkCode(secret, stage.rules, 'secret').ok && coachLineOf(stage, secret);

  const turns = view.history.map((turn, index): ReviewedTurn => {
    const before = stage;
    const coached = assess(before, before.choose('best'));
    // After choosing, so that the next stage inherits the symmetries that the choice worked out.
    stage = before.after(turn);
    const skill = before.skillOf(turn.guess, coached.guess);
    const { guess, expected } = assess(before, turn.guess);
    const broken = findBrokenClue(view.history.slice(0, index), guess);
    return {
      guess,
      expected: trickster && expected ? stage.count : expected,
      skill,
      before: before.count,
      after: stage.count,
      luck: trickster ? 50 : luckOf(before, turn),
      coached,
      ...(skill < 100 && { stronger: coached }),
      ...(broken >= 0 && { ruledOutBy: broken + 1 }),
      ...(before.count <= FEW_CODES && { codes: before.codes() }),
      ...((before.sampled || stage.estimated) && { estimated: true }),
    };
  });
  const certain = turns.findIndex(({ after }) => after === 1);
  return ok({
    turns: neverRising(turns),
    ...(certain >= 0 && { certainAfter: certain + 1 }),
    ...coach,
  });
}
