import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatePassword, presets, score } from '../mastermind';
import { must, seeds } from '../testing/helpers';
import { leastPossible, plainGuess, split } from '../testing/plain-solving';
import { candidates, evaluateStrategy, review, suggest } from '.';
import { searchForGuess } from './best';
import { analyse, knowledgeOf } from './position';
import { createScanner } from './scan';
import { EXACT_WORK } from './search';

const everyCode = (rules) => must(candidates({ rules, history: [] }));

function randomPosition(rules, seed, turns) {
  const secret = generatePassword(rules, seed);
  const guessRules = { ...rules, repeats: rules.repeats === 'never' ? 'never' : 'anywhere' };
  const guesses = seeds(turns).map((turn) => generatePassword(guessRules, `${seed} ${turn}`));
  return {
    rules,
    history: guesses
      .map((guess) => ({ guess, ...score(secret, guess) }))
      .filter(({ exact }) => exact < rules.length),
  };
}

/** Follows `suggest` for every code that fits the position. */
function follow(position, codes = must(candidates(position))) {
  const result = { total: codes.length, worst: 1 };
  for (const { clue, codes: left } of split(codes, must(suggest(position)).guess)) {
    if (clue.exact === position.rules.length) continue;
    const { total, worst } = follow({ ...position, history: [...position.history, clue] }, left);
    result.total += total;
    result.worst = Math.max(result.worst, worst + 1);
  }
  return result;
}

describe('one-step strategies', () => {
  // prettier-ignore
  test.each([
    ['classic', 'minimax', 5801, 5], ['classic', 'most-parts', 5668, 6],
    ['classic', 'expected-size', 5696, 6], ['classic', 'entropy', 5722, 6],
    ['bullsAndCows', 'minimax', 27139, 7], ['bullsAndCows', 'most-parts', 26751, 8],
    ['bullsAndCows', 'expected-size', 26551, 7], ['bullsAndCows', 'entropy', 26424, 8],
    ['password', 'minimax', 84068, 8], ['password', 'most-parts', 83308, 8],
    ['password', 'expected-size', 82876, 8], ['password', 'entropy', 82571, 8],
    ['superMastermind', 'minimax', 183966, 7],
  ])('%s by %s totals %i, at most %i a game', (name, strategy, total, worst) => {
    expect(must(evaluateStrategy(presets[name], strategy))).toMatchObject({ total, worst });
  });

  test('agree with a plain search under any rules', () => {
    const shape = fc.constantFrom(
      { length: 2, min: 0, max: 9, repeats: 'anywhere' },
      { length: 3, min: 2, max: 8, repeats: 'in-guesses' },
      { length: 4, min: 1, max: 4, repeats: 'anywhere' },
      { length: 5, min: 1, max: 5, repeats: 'never' },
      { length: 3, min: 0, max: 7, repeats: 'never' },
      { length: 8, min: 0, max: 1, repeats: 'anywhere' },
    );
    const strategy = fc.constantFrom('minimax', 'most-parts', 'expected-size', 'entropy');
    const agrees = (changes, hardMode, name, seed, turns) => {
      const position = randomPosition(
        { ...presets.password, ...changes, hardMode },
        String(seed),
        turns,
      );
      const codes = must(candidates(position));
      const expected = plainGuess(hardMode ? codes : everyCode(position.rules), codes, name);
      expect(must(suggest(position, { strategy: name })).guess).toEqual(expected);
    };
    fc.assert(
      fc.property(shape, fc.boolean(), strategy, fc.nat(), fc.integer({ min: 1, max: 3 }), agrees),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('best', () => {
  test.each([
    ['classic', 5625, 6],
    ['password', 82_010, 7],
    ['bullsAndCows', 26_400, 7],
  ])('followed through suggest on %s totals at most %i', (name, most, longest) => {
    const { total, worst } = follow({ rules: presets[name], history: [] });
    expect(total).toBeLessThanOrEqual(most);
    expect(worst).toBeLessThanOrEqual(longest);
  });

  test('on Super, beats the best published total', () => {
    const { total, worst } = must(evaluateStrategy(presets.superMastermind, 'best'));
    expect(total).toBeLessThan(179_274);
    expect(worst).toBeLessThanOrEqual(7);
  });

  test('is as strong after a relabelled opening', () => {
    const after = (guess) =>
      follow({ rules: presets.password, history: [{ guess, exact: 2, misplaced: 2 }] });
    expect(after([9, 4, 7, 2, 6]).total).toBeLessThanOrEqual(after([1, 2, 3, 4, 5]).total + 2);
  });

  test('is exact where few codes are left', () => {
    const rules = { ...presets.classic, length: 3, max: 5 };
    const positions = seeds(40).map((seed) => randomPosition(rules, seed, 1 + (seed % 2)));
    const few = positions.filter((position) => must(candidates(position)).length <= 20);
    expect(few.length).toBeGreaterThan(20);
    const [guesses, memo] = [everyCode(rules), new Map()];
    for (const position of few)
      expect(follow(position).total).toBe(leastPossible(guesses, must(candidates(position)), memo));
  });

  test('suggests only codes that could win in hard mode and on the last turn', () => {
    for (const seed of seeds(20)) {
      for (const change of [{ hardMode: true }, { maxTurns: 3 }]) {
        expect(
          must(suggest(randomPosition({ ...presets.password, ...change }, seed, 2))).couldWin,
        ).toBe(true);
      }
    }
  });

  test('bounds its work where an exact search would be too long', () => {
    const rules = { ...presets.password, length: 7 };
    const history = [{ guess: [1, 2, 3, 4, 5, 6, 7], exact: 6, misplaced: 0 }];
    const analysis = must(analyse({ rules, history }));
    const scanner = createScanner(analysis.space, false, analysis.codes.length);
    searchForGuess(scanner, knowledgeOf(analysis), 9);
    expect(scanner.work).toBeLessThan(2 * EXACT_WORK);

    const { guess, worst, remaining } = must(suggest({ rules, history }));
    expect(worst).toBeLessThan(remaining / 2);
    const played = [...history, { guess, ...score([1, 2, 3, 4, 5, 6, 8], guess) }];
    expect(must(review({ rules, history: played })).turns[1].skill).toBe(100);
  });

  test('gives a position the same answer whatever came before', () => {
    const position = randomPosition(presets.password, 'same', 2);
    const first = suggest(position);
    evaluateStrategy(presets.classic, 'best');
    expect(suggest(position)).toEqual(first);
  });
});
