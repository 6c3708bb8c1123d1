import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGuess, parseSecret, presets } from '.';

const rules = presets.password;

test.each([
  '12345',
  '1 2 3 4 5',
  '1,2,3,4,5',
  '[1, 2, 3, 4, 5]',
  '1\t2\t3\t4\t5',
  '  12 345 ',
  '12345\r',
  '\ufeff12345\r\n',
  '1-2-3-4-5',
  '“12345”',
  '1\u00a02\u200b345',
  '１２３４５',
  '１，２，３，４，５',
  '١٢٣٤٥',
  '۱۲۳۴۵',
  '१२३४५',
  '𝟙𝟚𝟛𝟜𝟝',
  '1️⃣2️⃣3️⃣4️⃣5️⃣',
])('%j is 12345', (text) => {
  expect(parseGuess(text, rules)).toEqual({ ok: true, value: [1, 2, 3, 4, 5] });
});

test.each([
  ['1234', { code: 'too-few', expected: 5, actual: 4 }],
  ['123456', { code: 'too-many', expected: 5, actual: 6 }],
  ['12a45', { code: 'not-a-digit', character: 'a' }],
  ['-12345', { code: 'not-a-digit', character: '-' }],
  ['12🐞45', { code: 'not-a-digit', character: '🐞' }],
  ['01234', { code: 'out-of-range', symbol: 0, min: 1, max: 9 }],
  ['', { code: 'empty' }],
  [' \r', { code: 'empty' }],
])('%j names its cause', (text, error) => {
  expect(parseGuess(text, rules)).toEqual({ ok: false, error });
});

test('refuses text over the limit', () => {
  expect(parseGuess('12345'.padEnd(1000), rules).ok).toBe(true);
  expect(parseGuess('12345'.padEnd(1001), rules).error).toEqual({ code: 'too-long', limit: 1000 });
});

test('only a guess may repeat a digit', () => {
  expect(parseGuess('11234', rules).ok).toBe(true);
  expect(parseSecret('11234', rules).error).toEqual({ code: 'repeated', symbol: 1 });
});

test('answers any input with a result', () => {
  const input = fc.oneof(fc.string({ unit: 'binary' }), fc.anything());
  fc.assert(
    fc.property(input, (text) => typeof parseGuess(text, rules).ok === 'boolean'),
    { seed: 1, numRuns: 2000 },
  );
});
