import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digits, must, samples, seeds, unfairness } from '../testing/helpers';
import { createGame, generatePassword, parseRules, play, presets, rematch, score, toView } from '.';

const played = (secret, guesses, rules = {}) =>
  guesses.reduce(
    (game, guess) => must(play(game, digits(guess))),
    createGame({ rules, secret: digits(secret) }),
  );

describe('scoring', () => {
  test.each(samples)('holds every row of the sample game $secret', ({ secret, status, rows }) => {
    const view = toView(
      played(
        secret,
        rows.map(([guess]) => guess),
      ),
    );
    expect(view.history.map((t) => [t.guess.join(''), t.exact + t.misplaced, t.exact])).toEqual(
      rows,
    );
    expect(view).toMatchObject({ status, secret: digits(secret) });
  });

  test('matches each digit of the secret once', () => {
    expect(score(digits('1234'), digits('1122'))).toEqual({ exact: 1, misplaced: 1 });
    expect(score(digits('89734'), digits('88331'))).toEqual({ exact: 2, misplaced: 0 });
  });

  test('agrees with counting each symbol', () => {
    const count = (code, symbol) => code.filter((other) => other === symbol).length;
    const places = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 2, maxLength: 8 });
    const agrees = (pairs) => {
      const [secret, guess] = [pairs.map(([a]) => a), pairs.map(([, b]) => b)];
      const exact = pairs.filter(([a, b]) => a === b).length;
      const common = digits('0123456789').reduce(
        (sum, s) => sum + Math.min(count(secret, s), count(guess, s)),
        0,
      );
      expect(score(secret, guess)).toEqual({ exact, misplaced: common - exact });
    };
    fc.assert(fc.property(places, agrees), { seed: 1, numRuns: 3000 });
  });
});

describe('play', () => {
  test('a right guess on the last turn wins, and nothing follows it', () => {
    const game = played('89734', ['12345', '89734'], { maxTurns: 2 });
    expect(toView(game)).toMatchObject({ status: 'won', turnsLeft: 0 });
    expect(play(game, digits('12345'))).toEqual({ ok: false, error: { code: 'game-over' } });
  });

  test('Bulls and Cows refuses a repeat and names it', () => {
    const game = createGame({ rules: presets.bullsAndCows, seed: 'a' });
    expect(play(game, digits('1123')).error).toEqual({ code: 'repeated', symbol: 1 });
  });

  test.each([[null], ['1234x'], [[1, 2, 3, 4, 5.5]], [[1, 2, 3, 4, '5']], [new Array(5)]])(
    'refuses %j',
    (guess) => {
      expect(play(createGame({ seed: 'a' }), guess).ok).toBe(false);
    },
  );

  test('hard mode names the clue that a guess breaks', () => {
    const game = played('89734', ['12345', '36781'], { hardMode: true });
    expect(play(game, digits('36781')).error).toEqual({
      code: 'hard-mode',
      turn: 2,
      clue: { guess: digits('36781'), exact: 1, misplaced: 2 },
    });
    expect(play(game, digits('89734')).ok).toBe(true);
  });

  test('a view in play is the same whatever the secret', () => {
    expect(toView(played('89734', ['12345']))).toStrictEqual(toView(played('98734', ['12345'])));
  });

  test('a game survives JSON, and keeps no array that it was given', () => {
    const guess = digits('12345');
    const game = must(play(createGame({ seed: 'a' }), guess));
    guess[0] = 9;
    expect(JSON.parse(JSON.stringify(game))).toEqual({ ...game, guesses: [digits('12345')] });
  });
});

describe('dealing', () => {
  const small = { ...presets.password, length: 3, max: 5 };
  const deal = (rules, count) => seeds(count).map((seed) => generatePassword(rules, seed).join(''));

  test('is uniform, with and without repeats', () => {
    expect(unfairness(deal(small, 6000), 60)).toBeLessThan(4);
    expect(unfairness(deal({ ...small, repeats: 'anywhere' }, 6000), 125)).toBeLessThan(4);
  });

  test('consecutive seeds are unrelated, in every place', () => {
    const codes = deal(presets.password, 8000);
    for (const place of [0, 1, 2, 3, 4]) {
      const pairs = codes.slice(1).map((code, index) => codes[index][place] + code[place]);
      expect(unfairness(pairs, 81)).toBeLessThan(4);
    }
  });

  test('ignores maxTurns and hardMode', () => {
    expect(deal({ ...small, maxTurns: 3, hardMode: true }, 20)).toEqual(deal(small, 20));
  });

  test('a rematch never repeats the password, even with two codes', () => {
    const game = createGame({ rules: { length: 2, max: 2 }, secret: [1, 2] });
    for (const seed of seeds(50)) expect(rematch(game, seed).secret).toEqual([2, 1]);
  });
});

describe('rules', () => {
  test.each([
    [{ length: 9 }, 'length must be a whole number from 2 to 8.'],
    [{ maxTurns: 0 }, 'maxTurns must be a whole number from 1 to 30.'],
    [{ maxTurns: '5' }, 'maxTurns must be a whole number from 1 to 30.'],
    [{ max: 10 }, 'max must be a whole number from 1 to 9.'],
    [{ min: 4, max: 4 }, 'max must be above min (4).'],
    [{ max: 3 }, 'length must be at most 3'],
    [{ repeats: true }, 'repeats must be one of never, in-guesses, anywhere.'],
    [{ turns: 3 }, 'turns must be left out'],
    [null, 'rules must be an object or one of password, classic'],
  ])('%j is refused', (rules, message) => {
    expect(parseRules(rules).error.message).toContain(message);
    expect(() => createGame({ rules, seed: 'a' })).toThrow(message);
  });

  test('a bad secret or seed says how to mend it', () => {
    expect(() => createGame({ secret: digits('11234') })).toThrow('5 distinct digits from 1 to 9');
    expect(() => createGame({})).toThrow('seed must be a string');
  });
});
