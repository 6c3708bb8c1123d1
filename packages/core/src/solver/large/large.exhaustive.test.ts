import { expect, test } from 'vitest';
import { createGame, generatePassword, presets, score, toView } from '../../mastermind';
import { digits, must, seeds } from '../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../testing/naive';
import { candidates, deduce, evaluateStrategy, playTrickster, review, suggest } from '..';
import { everyFact } from '../explain/testing';
import { inOrder, poolOf } from './pool';

const letters = { ...presets.classic, length: 3, min: 0, max: 11, alphabet: 'ABCDEFGHIJKL' };

function randomPosition(rules, seed, turns) {
  const secret = generatePassword(rules, seed);
  const guessRules = { ...rules, repeats: rules.repeats === 'never' ? 'never' : 'anywhere' };
  const guesses = seeds(turns).map((turn) => generatePassword(guessRules, `${seed} ${turn}`));
  return { rules, history: guesses.map((guess) => ({ guess, ...score(secret, guess) })) };
}

test.each(Object.keys(presets))('on %s, lists the same codes as the listing engine', (name) => {
  for (const seed of seeds(12)) {
    const position = randomPosition(presets[name], seed, 1 + (seed % 4));
    const [pool, codes] = [poolOf(position), must(candidates(position))];
    expect(pool).toMatchObject({ count: codes.length, estimated: false });
    expect(inOrder(pool.codes).join(' ')).toBe(codes.join(' '));
  }
});

test.each(['password', 'superMastermind'])('on %s, a sample fits and counts closely', (name) => {
  const position = randomPosition(presets[name], 'sample', 1);
  const fitting = new Set(must(candidates(position)).map(String));
  const pool = poolOf(position, { work: -1, codes: 0 });
  expect(pool.estimated).toBe(true);
  expect(pool.count / fitting.size).toBeCloseTo(1, 1);
  expect(pool.codes.filter((code) => !fitting.has(String(code)))).toEqual([]);
});

test('just past the listing limit, facts and exact counts match a naive solver', () => {
  const rules = { ...presets.password, length: 8 };
  const all = everyCode(rules);
  expect(all.length).toBeGreaterThan(300_000);
  const { history } = randomPosition(rules, 'naive', 6);
  let codes = all;
  let exactCounts = 0;
  history.forEach((turn, index) => {
    codes = codes.filter((code) => fits(code, turn));
    const { facts, remaining, estimated } = must(
      deduce({ rules, history: history.slice(0, index + 1) }),
    );
    const isTrue = (fact) => codes.every((code) => holdsFor(fact, code));
    const goesUnsaid = ({ kind, symbol }) =>
      kind === 'not-at' && isTrue({ kind: 'absent', symbol });
    const settled = everyFact(rules).filter((fact) => isTrue(fact) && !goesUnsaid(fact));
    expect(new Set(facts)).toEqual(new Set(settled));
    if (estimated) return;
    expect(remaining).toBe(codes.length);
    exactCounts++;
  });
  expect(exactCounts).toBeGreaterThan(2);
});

test("a review's counts never rise, even where a clue teaches next to nothing", () => {
  const rules = { ...presets.classic, length: 8, min: 0, max: 9 };
  const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });
  const history = [
    row('64305986', 0, 5),
    row('86213125', 0, 4),
    row('53050262', 0, 3),
    row('53050265', 0, 3),
  ];
  const { turns } = must(review({ rules, history }));
  expect(turns.filter(({ before, after }) => after > before)).toEqual([]);
  expect(turns.at(-1).estimated).toBe(true);
});

test('suggests only codes that could win in hard mode and on the last turn', () => {
  for (const seed of seeds(8)) {
    for (const change of [{ hardMode: true }, { maxTurns: 3 }]) {
      const position = randomPosition({ ...letters, length: 4, ...change }, seed, 2);
      expect(must(candidates(position))).toContainEqual(must(suggest(position)).guess);
    }
  }
});

test('a conflict names only the rows that cause it', () => {
  const row = (guess, exact) => ({ guess, exact, misplaced: 0 });
  const history = [row([0, 1, 2], 0), row([5, 6, 7], 1), row([0, 0, 0], 1)];
  expect(deduce({ rules: letters, history }).error).toEqual({
    code: 'contradiction',
    turns: [1, 3],
  });
});

test('a strategy is played against every secret of a small board of letters', () => {
  const { distribution } = must(evaluateStrategy({ ...letters, length: 2 }, 'entropy'));
  expect(distribution.reduce((sum, games) => sum + games)).toBe(144);
});

test('on 8 of 10, the coach beats the trickster with full skill, and estimates are marked', () => {
  const rules = { ...presets.classic, length: 8, min: 0, max: 9, maxTurns: 14 };
  let game = createGame({ rules, seed: '' });
  while (toView(game).status === 'playing') {
    const { history } = toView(game);
    game = must(playTrickster(game, must(suggest(toView(game))).guess));
    expect(toView(game).history.slice(0, -1)).toEqual(history);
  }
  const { turns, coachLine, coachLineEstimated } = must(review(toView(game)));
  expect(turns.filter(({ skill }) => skill !== 100)).toEqual([]);
  expect(coachLine).toEqual(turns.map(({ after }) => after));
  expect([coachLineEstimated, turns[0].estimated]).toEqual([true, true]);
  expect(turns.at(-1).estimated).toBeUndefined();
});
