// A lesson is one conclusion, with the ruled-out places that it needs folded in before it. Steps are
// made one at a time and under a budget, so the first lesson never waits for the whole solution.
import { ok, type Result } from '../../result';
import { checkPosition, isListed, type Position, type SolverError } from '../check';
import type { Fact } from '../fact';
import { deduce } from '../facts';
import type { Ground } from './chain';
import { givenIn, idFrom } from './hint-id';
import { factsIn, holds, isAt, knowsMore, learn, opposite, type Known } from './known';
import { movesOf, type HintMove } from './moves';
import { isConclusion, sameFact, withImplied } from './offers';
import { findCodes, type Meter } from './search';
import { settle } from './settle';
import { byPatterns, isShort, restatesRow, shortestWay } from './shortest';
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

/** The work that all the chains before one hint, or of one walkthrough, may take. */
const MOST_WORK = 12 * MOST_CHAIN_WORK;

/** After this much work with no conclusion, a walkthrough opens with the step in hand. */
const OPENING_WORK = MOST_CHAIN_WORK / 15;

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

/** A position, with what is so in it. */
type Setting = {
  start: Ground;
  /** A puzzle's one code. */
  code?: readonly number[];
  truth?: Known;
  mayHold: (fact: Fact) => boolean;
  isDone: (known: Known) => boolean;
};

function settingOf({ rules, history }: Position, isPuzzle?: boolean): Setting {
  const start = groundFor(rules, history);
  const [code] = isPuzzle ? findCodes(start.known, history, 1) : [];
  const truth = truthOf(start, code);
  return {
    start,
    code,
    truth,
    mayHold: (fact) => !truth || holds(truth, fact),
    isDone: (known) =>
      !!code?.every((symbol, at) => isAt(known, symbol, at + 1)) ||
      (!!truth && !knowsMore(known, truth)),
  };
}

/** Saves hold indexes of these steps, so their order must not change. */
function* stepsOf(
  { start, code, truth, mayHold, isDone }: Setting,
  meter: Meter = { work: 0 },
): Generator<Step> {
  let ground = start;

  while (!isDone(ground.known)) {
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

type Lesson = Pick<Hint, 'steps' | 'id'>;

const NO_LESSON: Lesson = { steps: [], id: [] };

const lessonFrom = (steps: readonly Step[], id: readonly number[]): Lesson => ({
  steps: trimmed(id.map((index) => steps[index]!)),
  id,
});

/** The shortest reason for something new, to a player who knows these facts. */
function lessonAfter(given: readonly Fact[], setting: Setting): Lesson {
  const { start, code, mayHold, isDone } = setting;
  const id = idFrom(given);
  // Read back from the id, so that the hint is the same when it is opened again.
  const known = learn(start.known, givenIn(id)!);
  if (isDone(known)) return NO_LESSON;
  const ground = { ...start, known, stated: factsIn(known) };
  const steps = shortestWay(ground, mayHold, !!code) ?? (code && [unexplained(ground, code)]);
  return steps ? { steps, id } : NO_LESSON;
}

function choose(setting: Setting, options: HintOptions): Lesson {
  const { start, truth, mayHold } = setting;
  const told = (options.told ?? []).filter(mayHold);
  const heard = learn(start.known, told);
  // A note that has been shown wrong once is not the aim again.
  const noted = (options.noted ?? []).filter((note) => !holds(heard, opposite(note)));
  const doubted = noted.filter((note) =>
    truth ? holds(truth, opposite(note)) : !holds(heard, note),
  );

  const steps: Step[] = [];
  let shown = start.known;
  const isWrong = (note: Fact): boolean => holds(shown, opposite(note));
  for (const step of doubted.length ? stepsOf(setting) : []) {
    steps.push(step);
    shown = learn(shown, step.proves);
    if (doubted.some(isWrong) || doubted.every((note) => holds(shown, note))) break;
  }

  const given = [...told, ...noted.filter((note) => holds(truth ?? shown, note))];
  if (doubted.some(isWrong)) {
    const player = learn(start.known, given);
    const way = withGrounds(steps, [steps.length - 1], (fact) => holds(player, fact));
    const correction = lessonFrom(steps, way);
    if (isShort(correction.steps)) return correction;
  }
  return lessonAfter(given, setting);
}

function recall(setting: Setting, id: readonly number[]): Lesson {
  const given = givenIn(id);
  if (given) return lessonAfter(given.filter(setting.mayHold), setting);
  const steps: Step[] = [];
  for (const step of stepsOf(setting)) if (steps.push(step) > Math.max(...id)) break;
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
  const setting = settingOf(checked.value, options.isPuzzle);
  const lesson = options.id?.length ? recall(setting, options.id) : choose(setting, options);
  const shown = learn(
    setting.start.known,
    lesson.steps.flatMap(({ proves }) => proves),
  );
  const wrongNotes = (options.noted ?? []).filter((note) => holds(shown, opposite(note)));
  return ok({ ...lesson, wrongNotes, moves: movesOf(lesson.steps, checked.value) });
}

/** A conclusion that the last row allowed, with its whole reason, if there is a short one. */
export function lessonOfLastTurn(position: Position): Result<readonly HintMove[], SolverError> {
  const checked = checkQuickly(position);
  if (!checked.ok) return checked;
  const { rules, history } = checked.value;
  const { way } = byPatterns(
    groundFor(rules, history),
    (found) => found.turns.some(({ number }) => number === history.length) && !restatesRow(found),
  );
  return ok(way && isShort(way) ? movesOf(way, checked.value) : []);
}

/**
 * A puzzle's solution, a conclusion at a time, without what the code does not need. Its opening is
 * kept even so, which lets `onlyFirst` give that before the rest is known.
 */
export function walkThrough(
  position: Position,
  onlyFirst = false,
): Result<readonly (readonly Step[])[], SolverError> {
  const checked = checkPosition(position);
  if (!checked.ok) return checked;
  const steps: Step[] = [];
  const meter = { work: 0 };
  let first: number | undefined;
  for (const step of stepsOf(settingOf(checked.value, true), meter)) {
    if (step.proves.some(isConclusion) || meter.work > OPENING_WORK) first ??= steps.length;
    steps.push(step);
    if (onlyFirst && first !== undefined) break;
  }
  const aims = steps.flatMap(({ proves }, index) =>
    index === first || proves.some(({ kind }) => kind === 'at') ? index : [],
  );
  const way = withGrounds(steps, aims, () => false);

  const given = new Set<number>();
  const lessons = way
    .filter((index) => index === first || steps[index]!.proves.some(isConclusion))
    .map((aim) => {
      const own = withGrounds(steps, [aim], () => false).filter((index) => !given.has(index));
      own.forEach((index) => given.add(index));
      return own;
    });
  const said = trimmed(lessons.flat().map((index) => steps[index]!));
  return ok(lessons.map(({ length }) => said.splice(0, length)));
}
