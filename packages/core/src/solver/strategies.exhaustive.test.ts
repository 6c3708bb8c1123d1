import { describe, expect, test } from 'vitest';
import { presets, score } from '../mastermind';
import { must } from '../testing/helpers';
import { follow } from '../testing/plain-solving';
import { evaluateStrategy, review, suggest } from '.';
import { searchForGuess } from './best';
import { analyse, knowledgeOf } from './analysis';
import { createScanner } from './scan';
import { EXACT_WORK } from './search';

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
});

describe('best', () => {
  test.each([
    ['classic', 5625, 6],
    ['password', 81_972, 7],
    ['bullsAndCows', 26_283, 7],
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
});
