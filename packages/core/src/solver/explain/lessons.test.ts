import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findHint } from '.';
import { createGame, parseRules, play, presets, toView } from '../../mastermind';
import { createPuzzle, solvePuzzle } from '../../puzzle';
import { digits, must } from '../../testing/helpers';
import { factsIn, learn, nothingKnown } from './known';
import { walkThrough } from './lessons';
import { checkStep, positions } from './testing';

const rowsOf = (text) =>
  text.split(', ').map((clue) => {
    const [guess, exact, misplaced] = clue.split(/[ /]/);
    return { guess: digits(guess), exact: Number(exact), misplaced: Number(misplaced) };
  });
const RIDDLE = must(
  solvePuzzle({ history: rowsOf('682 1/0, 614 0/1, 206 0/2, 738 0/0, 780 0/1') }),
);
const isConclusion = ({ kind }) => kind !== 'not-at';
const after = (seed, guesses, rules) =>
  toView(
    guesses
      .split(' ')
      .reduce((game, guess) => must(play(game, guess)), createGame({ seed, rules })),
  );

test('the well-known riddle takes a few conclusions, and says that 6 is out', () => {
  const lessons = must(walkThrough(RIDDLE));
  expect(lessons.length).toBeLessThanOrEqual(8);
  expect(lessons.flatMap((steps) => steps.at(-1).proves)).toContainEqual({
    kind: 'absent',
    symbol: 6,
  });
});

test('a walkthrough ends each lesson on a conclusion, uses only what it has said, and places every symbol', () => {
  for (const seed of 'abcdef') {
    const puzzle = must(createPuzzle({ rules: { length: 4, max: 7 }, level: 2, seed }));
    const lessons = must(walkThrough(puzzle));
    const said = [];
    for (const steps of lessons) {
      expect(steps.map(({ proves }) => proves.some(isConclusion)).indexOf(true)).toBe(
        steps.length - 1,
      );
      for (const step of steps) {
        checkStep(step, said, puzzle);
        said.push(...step.proves);
      }
    }
    expect(said.filter(({ kind }) => kind === 'at')).toHaveLength(4);
  }
});

test.each([
  ['b1', '12345 23678 94638'],
  ['q34', '12345 23467 61573'],
])('in seed %s every hint is new, shows every link, and can be had again', (seed, guesses) => {
  const view = after(seed, guesses);
  const told = [];
  let hint = must(findHint(view));
  expect(hint.steps.length).toBeGreaterThan(0);
  for (; hint.steps.length; hint = must(findHint(view, { told }))) {
    expect(must(findHint(view, { id: hint.id })).steps).toEqual(hint.steps);
    expect(told).not.toEqual(expect.arrayContaining(hint.steps.at(-1).proves));
    for (const { reason, proves } of hint.steps) {
      if (reason.pattern === 'suppose') expect(reason.clash).toBeDefined();
      told.push(...proves);
    }
  }
});

test('a hint aims past ruled-out places at a conclusion', () => {
  const position = { rules: must(parseRules({})), history: rowsOf('12345 0/3, 23456 0/4') };
  expect(must(findHint(position)).steps).toMatchObject([{ reason: { pattern: 'swap' } }]);
});

test('a hint skips what is noted, and shows a wrong note first', () => {
  const out = (symbol) => ({ kind: 'absent', symbol });
  const hint = (noted) => must(findHint(RIDDLE, { noted, isPuzzle: true }));
  expect(hint([]).steps[0].proves).toEqual([7, 3, 8].map(out));
  expect(hint([7, 3, 8].map(out)).steps.at(-1).proves[0]).toEqual({ kind: 'present', symbol: 0 });
  expect(hint([out(0)]).steps).toMatchObject([
    { turns: [4] },
    { turns: [5], proves: [{ kind: 'present', symbol: 0 }] },
  ]);
});

test('where no reason is short, a puzzle gives the fact and a game gives nothing', () => {
  const position = {
    rules: must(parseRules({ length: 8, min: 0, repeats: 'anywhere' })),
    history: rowsOf(
      '15852086 1/2, 04377210 2/2, 68380651 2/1, 98309358 1/3, 70410626 1/2, 68912798 1/2, 21854031 1/4, 71457145 1/1, 82630787 2/1, 28308708 1/2, 43453432 1/2',
    ),
  };
  const isUnexplained = ({ reason }) => reason.pattern === 'suppose' && !reason.chain;
  expect(must(findHint(position)).steps.some(isUnexplained)).toBe(false);
  expect(must(findHint(position, { isPuzzle: true })).steps.some(isUnexplained)).toBe(true);
});

/** Every hint in turn, each checked from only what it names and what was told before it. */
function hintsOf(position, isPuzzle) {
  const [hints, told, usable] = [[], [], []];
  for (;;) {
    const hint = must(findHint(position, { told, isPuzzle }));
    if (!hint.steps.length) return hints;
    expect(must(findHint(position, { id: hint.id, told, isPuzzle }))).toEqual(hint);
    for (const step of hint.steps) {
      checkStep(step, usable, position);
      for (const fact of step.proves) expect(usable).not.toContainEqual(fact);
      told.push(...step.proves);
      usable.splice(0, Infinity, ...factsIn(learn(nothingKnown(position.rules), told)), ...told);
    }
    hints.push(hint);
  }
}

test('a game’s hint is sound and new, takes at most six moves, and does not read a row aloud', () => {
  const holds = (position) => {
    for (const { steps, moves } of hintsOf(position)) {
      expect(moves.length).toBeLessThanOrEqual(6);
      expect(['none-placed', 'nothing-right']).not.toContain(steps.at(-1).reason.pattern);
    }
  };
  fc.assert(fc.property(positions, holds), { seed: 1, numRuns: 15 });
});

test.each(['0123 1456 7285', '0123 1456 7285 3947'])(
  'after %s, where every reason is long or idle, there is none',
  (guesses) => expect(must(findHint(after('a4', guesses, presets.bullsAndCows))).steps).toEqual([]),
);

test('a hint passes over a row with nothing in place, but a stored hint about it still opens', () => {
  const view = after('b1', '12345 23678 94638');
  expect(must(findHint(view)).steps).toMatchObject([
    { proves: [{ kind: 'not-at', symbol: 3, place: 4 }] },
  ]);
  expect(must(findHint(view, { id: [0] })).steps).toMatchObject([
    { turns: [1], reason: { pattern: 'none-placed' } },
  ]);
});

test.each([
  ['032 1/1, 961 0/1, 925 1/0', 4, ['right-ones-known']],
  ['423 1/0, 027 0/1, 498 2/0, 820 0/1', 8, ['only-place']],
  ['690 1/0, 840 2/0, 860 1/0, 539 0/1', 7, ['none-placed', 'no-place-left']],
])('the lock %s tells nothing twice, and hint %i is plain', (rows, number, patterns) => {
  const rules = must(parseRules({ length: 3, min: 0, repeats: 'never' }));
  const hints = hintsOf({ rules, history: rowsOf(rows) }, true);
  expect(hints[number - 1].steps.map(({ reason }) => reason.pattern)).toEqual(patterns);
});
