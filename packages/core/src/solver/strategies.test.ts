import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatePassword, presets, score } from '../mastermind';
import { must, seeds } from '../testing/helpers';
import { follow, leastPossible, plainGuess } from '../testing/plain-solving';
import { candidates, evaluateStrategy, suggest } from '.';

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

describe('one-step strategies', () => {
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

  test('gives a position the same answer whatever came before', () => {
    const position = randomPosition(presets.password, 'same', 2);
    const first = suggest(position);
    evaluateStrategy(presets.classic, 'best');
    expect(suggest(position)).toEqual(first);
  });
});
