// A lesson is one conclusion, with the ruled-out places that it needs folded in before it. Steps are
// made one at a time and under a budget, so the first lesson never waits for the whole solution.
import { findBrokenClue } from '../../mastermind/game';
import { ok, type Result } from '../../result';
import { checkPosition, isListed, type Position, type SolverError } from '../check';
import type { Fact } from '../fact';
import { deduce } from '../facts';
import type { Ground } from './chain';
import { holds, isAt, knowsMore, learn, nothingKnown, opposite, type Known } from './known';
import { countMoves, movesOf, type HintMove } from './moves';
import { isConclusion, sameFact, withImplied } from './offers';
import { findCodes } from './search';
import { settle } from './settle';
import type { Step } from './step';
import { after, groundFor, MOST_CHAIN_WORK, nextShown } from './steps';

export type HintOptions = {
  /** Facts that the player has been told. The hint skips them. */
  readonly told?: readonly Fact[];
  /** The player's own notes. The hint skips them too, unless it can show one to be wrong. */
  readonly noted?: readonly Fact[];
  /** Exactly one code fits, and no guess can be offered. A fact whose reason is too long is then given without it. */
  readonly isPuzzle?: boolean;
  /** The `id` of a hint that was given in this position, to get it again. */
  readonly id?: readonly number[];
};

export type Hint = {
  /** The conclusion comes last. With no steps, nothing new can be shown. */
  readonly steps: readonly Step[];
  /** The same, as they are drawn and said. */
  readonly moves: readonly HintMove[];
  readonly id: readonly number[];
  /** Those of `noted` that it shows to be wrong. */
  readonly wrongNotes: readonly Fact[];
};

/** A hint with more moves than this stops at its first step. */
const MOST_MOVES = 10;
/** The work that all the chains before one hint, or of one walkthrough, may take. */
const MOST_WORK = 12 * MOST_CHAIN_WORK;

function factOf(code: readonly number[], known: Known): Fact {
  const hole = code.findIndex((symbol, at) => !isAt(known, symbol, at + 1));
  return { kind: 'at', symbol: code[hole]!, place: hole + 1 };
}

/** The next place of the one code, with no reason but all the rows. */
function unexplained({ known, history }: Ground, code: readonly number[]): Step {
  const proves = [factOf(code, known)];
  const reason = { pattern: 'suppose', then: [], of: 'both', counts: [] } as const;
  const turns = history.map(({ number }) => number);
  return { facts: withImplied(known, proves), proves, turns, uses: [], reason };
}

/** All that is so, where that is quick to find. It spares the search for chains that cannot exist. */
function truthOf({ known, history }: Ground, code?: readonly number[]): Known | undefined {
  if (!code) return isListed(known.rules) ? settle(known, history) : undefined;
  const placed = code.map((symbol, hole): Fact => ({ kind: 'at', symbol, place: hole + 1 }));
  const solved = learn(known, placed);
  return { ...solved, absent: solved.holes.map((mask) => !mask) };
}

function* stepsOf({ rules, history }: Position, isPuzzle?: boolean): Generator<Step> {
  let ground = groundFor(rules, history);
  const [code] = isPuzzle ? findCodes(ground.known, history, 1) : [];
  const truth = truthOf(ground, code);
  const mayHold = (fact: Fact): boolean => !truth || holds(truth, fact);
  const isSolved = (known: Known): boolean =>
    !!code?.every((symbol, at) => isAt(known, symbol, at + 1));
  const meter = { work: 0 };

  while (!isSolved(ground.known) && (!truth || knowsMore(ground.known, truth))) {
    const limit = Math.min(meter.work + MOST_CHAIN_WORK, truth ? MOST_WORK : MOST_CHAIN_WORK);
    const step = nextShown(ground, mayHold, meter, limit) ?? (code && unexplained(ground, code));
    if (!step) return;
    yield step;
    ground = after(ground, step);
  }
}

const provesAny = ({ proves }: Step, facts: readonly Fact[]): boolean =>
  proves.some((fact) => facts.some((other) => sameFact(fact, other)));

/** The indexes of these steps and of those that they rest on, short of facts that are known. */
function withGrounds(
  steps: readonly Step[],
  last: readonly number[],
  isKnown: (fact: Fact) => boolean,
): number[] {
  const needed: Fact[] = [];
  const kept: number[] = [];
  for (const [index, step] of [...steps.entries()].reverse()) {
    if (!last.includes(index) && !provesAny(step, needed)) continue;
    kept.unshift(index);
    needed.push(...(step.uses ?? []).filter((fact) => !isKnown(fact)));
  }
  return kept;
}

/** A step that only prepares for later ones says no more than they use. */
function trimmed(steps: readonly Step[]): Step[] {
  return steps.map((step, index) => {
    const used = steps.slice(index + 1).flatMap(({ uses = [] }) => uses);
    const proves = step.proves.filter(
      (fact) => isConclusion(fact) || used.some((other) => sameFact(fact, other)),
    );
    return proves.length
      ? {
          ...step,
          proves,
          facts: step.facts.filter((fact) => proves.includes(fact) || !step.proves.includes(fact)),
        }
      : step;
  });
}

/** Steps by their indexes among those that `stepsOf` makes. */
type Lesson = Pick<Hint, 'steps' | 'id'>;

const NO_LESSON: Lesson = { steps: [], id: [] };

const lessonFrom = (steps: readonly Step[], id: readonly number[]): Lesson => ({
  steps: trimmed(id.map((index) => steps[index]!)),
  id,
});

const isShort = (steps: readonly Step[], way: readonly number[]): boolean =>
  way.reduce((sum, index) => sum + countMoves(steps[index]!), 0) <= MOST_MOVES;

function choose(made: Iterable<Step>, blank: Known, options: HintOptions): Lesson {
  const { told = [] } = options;
  // A note that has been shown wrong once is not the aim again.
  const heard = learn(blank, told);
  const noted = (options.noted ?? []).filter((note) => !holds(heard, opposite(note)));
  const player = learn(blank, [...told, ...noted]);
  const isKnown = (fact: Fact): boolean => holds(player, fact);
  const isNews = (fact: Fact): boolean => !isKnown(fact);
  const hasConclusion = ({ proves }: Step): boolean => proves.filter(isConclusion).some(isNews);

  const steps: Step[] = [];
  let shown = blank;
  let wrongNote: Fact | undefined;
  for (const step of made) {
    steps.push(step);
    shown = learn(shown, step.proves);
    wrongNote = noted.find((note) => holds(shown, opposite(note)));
    if (wrongNote || (steps.some(hasConclusion) && noted.every((note) => holds(shown, note))))
      break;
  }

  const aim = [
    wrongNote ? steps.length - 1 : -1,
    steps.findIndex(hasConclusion),
    steps.findIndex(({ proves }) => proves.some(isNews)),
  ].find((index) => index >= 0);
  if (aim === undefined) return NO_LESSON;

  const way = withGrounds(steps, [aim], isKnown);
  // A long way is taken a conclusion at a time, or failing that a step at a time.
  const nearer = way.find((index) => index !== aim && hasConclusion(steps[index]!)) ?? way[0]!;
  return lessonFrom(steps, isShort(steps, way) ? way : withGrounds(steps, [nearer], isKnown));
}

function recall(made: Iterable<Step>, id: readonly number[]): Lesson {
  const steps: Step[] = [];
  for (const step of made) if (steps.push(step) > Math.max(...id)) break;
  return id.every((index) => steps[index]) ? lessonFrom(steps, id) : NO_LESSON;
}

/** On a small board it is quick to see that the clues conflict, too. */
function checkQuickly(position: Position): Result<Position, SolverError> {
  const checked = checkPosition(position);
  const deduced = checked.ok && isListed(checked.value.rules) && deduce(position);
  return deduced && !deduced.ok ? deduced : checked;
}

/**
 * The nearest thing that the player does not know: that a symbol is in, out or here, or failing that
 * where one is not. The work is bounded, so on a large board it takes on trust that some code fits.
 * @example findHint(toView(game), { told })
 */
export function findHint(position: Position, options: HintOptions = {}): Result<Hint, SolverError> {
  const checked = checkQuickly(position);
  if (!checked.ok) return checked;
  const made = stepsOf(checked.value, options.isPuzzle);
  const blank = nothingKnown(checked.value.rules);
  const lesson = options.id?.length ? recall(made, options.id) : choose(made, blank, options);
  const shown = learn(
    blank,
    lesson.steps.flatMap(({ proves }) => proves),
  );
  const wrongNotes = (options.noted ?? []).filter((note) => holds(shown, opposite(note)));
  return ok({ ...lesson, wrongNotes, moves: movesOf(lesson.steps, checked.value) });
}

function goesAgainst(guess: readonly number[], fact: Fact): boolean {
  const isTrueOfGuess =
    'place' in fact ? guess[fact.place - 1] === fact.symbol : guess.includes(fact.symbol);
  return isTrueOfGuess !== (fact.kind === 'at' || fact.kind === 'present');
}

/** The first deduction that the last guess went against, or if it could have won, the first that its clue allowed. */
export function lessonOfLastTurn(position: Position): Result<readonly HintMove[], SolverError> {
  const checked = checkQuickly(position);
  if (!checked.ok) return checked;
  const { rules, history } = checked.value;
  const { guess = [] } = history.at(-1) ?? {};
  const earlier = history.slice(0, -1);
  const couldWin = findBrokenClue(earlier, guess) < 0;
  const isIt = ({ turns, proves }: Step): boolean =>
    couldWin ? turns.includes(history.length) : proves.some((fact) => goesAgainst(guess, fact));

  const steps: Step[] = [];
  for (const step of stepsOf({ rules, history: couldWin ? history : earlier })) {
    const aim = steps.push(step) - 1;
    if (!isIt(step)) continue;
    const way = withGrounds(steps, [aim], () => false);
    return ok(movesOf(lessonFrom(steps, isShort(steps, way) ? way : [aim]).steps, checked.value));
  }
  return ok([]);
}

/** A puzzle's solution, a conclusion at a time, without what the code does not need. It begins with the first hint. */
export function walkThrough(
  position: Position,
  onlyFirst = false,
): Result<readonly (readonly Step[])[], SolverError> {
  const checked = checkPosition(position);
  if (!checked.ok) return checked;
  const steps: Step[] = [];
  for (const step of stepsOf(checked.value, true)) {
    steps.push(step);
    if (onlyFirst && step.proves.some(isConclusion)) break;
  }
  const first = steps.findIndex(({ proves }) => proves.some(isConclusion));
  const aims = steps.flatMap(({ proves }, index) =>
    index === first || proves.some(({ kind }) => kind === 'at') ? index : [],
  );
  const way = withGrounds(steps, aims, () => false);

  const given = new Set<number>();
  const lessons = way
    .filter((index) => steps[index]!.proves.some(isConclusion))
    .map((aim) => {
      const own = withGrounds(steps, [aim], () => false).filter((index) => !given.has(index));
      own.forEach((index) => given.add(index));
      return own;
    });
  const said = trimmed(lessons.flat().map((index) => steps[index]!));
  return ok(lessons.map(({ length }) => said.splice(0, length)));
}
