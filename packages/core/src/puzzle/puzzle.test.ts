import { expect, test } from 'vitest';
import { formatCode, presets } from '../mastermind';
import { digits, must } from '../testing/helpers';
import { createPuzzle, solvePuzzle } from '.';
import { checkPuzzles, LETTERS, levelOf, THREE } from './testing';

const row = (guess, exact, misplaced) => ({ guess: digits(guess), exact, misplaced });

test.each([
  ['default', 2, {}],
  ['classic', 1, presets.classic],
  ['classic', 3, presets.classic],
  ['three', 2, THREE],
  ['letters', 1, LETTERS],
])('a %s puzzle of level %i has one code, no spare clue, and that level', (_, level, rules) => {
  checkPuzzles(rules, level, 1);
});

test.each([1, 2, 3])('a chosen secret gets a puzzle of level %i', (level) => {
  const secret = [18, 0, 11, 19];
  const puzzle = must(createPuzzle({ rules: { ...LETTERS, length: 4 }, level, seed: 'a', secret }));
  expect([must(solvePuzzle(puzzle)).secret, levelOf(puzzle)]).toEqual([secret, level]);
});

test('a seed deals the same puzzle for ever', () => {
  const dealt = [
    [{}, 1],
    [{}, 2],
    [{}, 3],
    [presets.classic, 2],
    [THREE, 1],
    [LETTERS, 2],
  ].map(([rules, level]) => {
    const { history, secret } = must(createPuzzle({ rules, level, seed: 'golden' }));
    const text = (code) => formatCode(code, rules).replaceAll(' ', '');
    return `${history.map(({ guess, exact, misplaced }) => `${text(guess)}:${exact}${misplaced}`).join(' ')} = ${text(secret)}`;
  });
  expect(dealt).toMatchInlineSnapshot(`
    [
      "26371:01 34658:03 67581:20 31752:02 86519:12 = 92584",
      "39184:11 42138:03 82697:12 41275:11 73861:03 = 38625",
      "51429:21 57682:11 94712:12 14589:12 = 53749",
      "4422:01 6456:21 1351:01 = 6146",
      "089:10 027:00 437:10 036:01 = 469",
      "PKL:10 LBT:02 TNI:01 IMK:01 LMT:01 = BIL",
    ]
  `);
});

test('what cannot be made is refused with its cause', () => {
  const errorOf = (options) => createPuzzle({ level: 1, seed: 'a', ...options }).error;
  expect(errorOf({ rules: { length: 2, max: 2 }, level: 3 })).toEqual({
    code: 'level-unreachable',
    level: 3,
  });
  expect(errorOf({ secret: [1, 1, 2, 3, 4] }).code).toBe('repeated');
  expect(errorOf({ rules: { length: 99 } }).code).toBe('invalid-rules');
  expect(errorOf({ rules: { ...LETTERS, length: 8 } }).code).toBe('too-many-codes');
  expect(() => errorOf({ level: 4 })).toThrow('1, 2 or 3');
});

test('a riddle from elsewhere is solved, unless several codes fit or none', () => {
  const history = [
    row('682', 1, 0),
    row('614', 0, 1),
    row('206', 0, 2),
    row('738', 0, 0),
    row('780', 0, 1),
  ];
  expect(must(solvePuzzle({ rules: THREE, history })).secret).toEqual([0, 4, 2]);
  expect(solvePuzzle({ rules: THREE, history: history.slice(0, 2) }).error.examples).toHaveLength(
    2,
  );
  expect(solvePuzzle({ rules: THREE, history: [...history, row('738', 1, 0)] }).error.code).toBe(
    'contradiction',
  );
});
