import { describe, expect, test } from 'vitest';
import { createGame, generatePassword, play, presets, score, toView } from '../mastermind';
import { digits, must, samples, seeds } from '../testing/helpers';
import { split } from '../testing/plain-solving';
import { candidates, deduce, evaluateStrategy, playTrickster, review, suggest } from '.';

const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });
const at = (...history) => ({ rules: presets.password, history });
const [lost, won] = samples.map(({ rows }) =>
  at(...rows.map(([guess, common, exact]) => row(guess, exact, common - exact))),
);

describe('candidates', () => {
  test('a guess that scores nothing rules out its digits', () => {
    const codes = must(candidates({ rules: presets.bullsAndCows, history: [row('4089', 0, 0)] }));
    expect(codes).toHaveLength(360);
    expect(codes.join()).not.toMatch(/[4089]/);
  });

  test('a conflict names only the rows that cause it', () => {
    const position = at(row('12345', 0, 1), row('99999', 1, 0), row('12346', 0, 5));
    expect(candidates(position).error).toEqual({ code: 'contradiction', turns: [1, 3] });
  });

  test.each([
    [4, 1],
    [0, 0],
    [3, 3],
    [-1, 2],
    [1.5, 0],
  ])('%d exact and %d misplaced is impossible', (exact, misplaced) => {
    expect(candidates(at(row('12345', exact, misplaced))).error).toEqual({
      code: 'impossible-feedback',
      turn: 1,
    });
  });

  test('rules with too many codes are refused, and the largest allowed are solved', () => {
    const rules = { ...presets.classic, length: 8 };
    const error = { code: 'too-many-codes', codes: 6 ** 8, limit: 300_000 };
    expect(candidates({ rules, history: [] }).error).toEqual(error);
    const letters = { ...rules, alphabet: 'ABCDEFGHIJK' };
    expect(suggest({ rules: letters, history: [] }).error).toEqual({
      ...error,
      codes: 11 ** 8,
      limit: 100_000_000,
    });
    expect(evaluateStrategy(rules, 'best').error).toEqual(error);
    const history = [{ guess: digits('1122334'), ...score(digits('6543216'), digits('1122334')) }];
    expect(must(suggest({ rules: { ...rules, length: 7 }, history })).guess).toHaveLength(7);
  });
});

test('every fact holds for every code left', () => {
  const holds = ({ kind, symbol, place }, code) =>
    ({
      present: code.includes(symbol),
      absent: !code.includes(symbol),
      at: code[place - 1] === symbol,
      'not-at': code[place - 1] !== symbol,
    })[kind];
  for (let turns = 1; turns <= 10; turns++) {
    const position = at(...lost.history.slice(0, turns));
    const [{ facts }, codes] = [must(deduce(position)), must(candidates(position))];
    expect(facts.length).toBeGreaterThan(0);
    expect(facts.filter((fact) => !codes.every((code) => holds(fact, code)))).toEqual([]);
  }
});

describe('review', () => {
  test.each([
    [lost, [3120, 846, 174, 32, 11, 2, 2, 2, 2, 1], 10],
    [won, [3120, 174, 13, 8, 4, 1, 1], 6],
  ])('counts the codes left in a sample game', (position, after, certainAfter) => {
    expect(must(review(position))).toMatchObject({
      turns: after.map((count) => ({ after: count })),
      certainAfter,
    });
  });

  test('a guess that teaches nothing has no skill and average luck', () => {
    expect(must(review(lost)).turns[6]).toMatchObject({
      skill: 0,
      luck: 50,
      ruledOutBy: 1,
      stronger: { couldWin: true },
    });
  });

  test('skill ignores the answer, and luck follows it', () => {
    const [poor, rich] = [row('11234', 1, 1), row('11234', 4, 0)].map(
      (turn) => must(review(at(turn))).turns[0],
    );
    expect(poor.skill).toBe(rich.skill);
    expect([poor.luck < 50, rich.luck > 95]).toEqual([true, true]);
  });

  test.each(['password', 'superMastermind'])(
    "the coach's guesses in %s are never marked down",
    (name) => {
      for (const seed of seeds(6)) {
        const rules = { ...presets[name], maxTurns: 4 + Number(seed) };
        let game = must(
          play(
            createGame({ rules, seed }),
            generatePassword({ ...rules, repeats: 'anywhere' }, `own ${seed}`),
          ),
        );
        while (toView(game).status === 'playing')
          game = must(play(game, must(suggest(toView(game))).guess));
        const coached = must(review(toView(game))).turns.slice(1);
        expect(coached.map(({ skill, stronger }) => [skill, stronger])).toEqual(
          coached.map(() => [100, undefined]),
        );
      }
    },
  );
});

test('the trickster keeps the most codes, and its password fits every answer', () => {
  for (const next of [
    (view) => must(suggest(view)).guess,
    (view) => generatePassword(view.rules, `${view.turnsLeft}`),
  ]) {
    let game = createGame({ rules: presets.classic, seed: '' });
    let view = toView(game);
    while (view.status === 'playing') {
      expect(view.secret).toBeUndefined();
      const guess = next(view);
      const most = Math.max(
        ...split(must(candidates(view)), guess).map(({ codes }) => codes.length),
      );
      game = must(playTrickster(game, guess));
      view = toView(game);
      expect(must(candidates(view))).toHaveLength(most);
    }
    expect(must(candidates(view))).toContainEqual(view.secret);
  }
});
