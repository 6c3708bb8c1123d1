import { expect, test } from 'vitest';
import { en } from './en';
import { bugBusterFr, fr, mastermindFr } from './fr';

const keysOf = (section, path = '') =>
  Object.entries(section).flatMap(([key, value]) =>
    typeof value === 'string' ? [path + key] : keysOf(value, `${path}${key}.`),
  );

const { digits, letters } = mastermindFr.variants;

test('French has every key of the English', () => {
  expect(keysOf(fr).sort()).toEqual(keysOf(en).sort());
});

test.each([
  [0, '0 bon chiffre sur 4.', '0 bonne lettre sur 4.'],
  [1, '1 bon chiffre sur 4.', '1 bonne lettre sur 4.'],
  [2, '2 bons chiffres sur 4.', '2 bonnes lettres sur 4.'],
])('a clue of %i agrees with the symbols', (count, forDigits, forLetters) => {
  expect(digits.correctDigits(count, 4)).toBe(forDigits);
  expect(letters.correctDigits(count, 4)).toBe(forLetters);
});

test.each([
  [0, '0 essai restant.', '0 coup restant.'],
  [1, '1 essai restant.', '1 coup restant.'],
  [2, '2 essais restants.', '2 coups restants.'],
])('only 2 and over are plural: %i', (count, guesses, moves) => {
  expect(mastermindFr.guessesLeft(count)).toBe(guesses);
  expect(bugBusterFr.movesLeft(count)).toBe(moves);
});

test('labels and examples agree with the symbols', () => {
  expect(digits.exampleCorrect(1, '3')).toBe('Bons chiffres\u202f: 3 est dans le code.');
  expect(letters.exampleCorrect(2, 'A et B')).toBe(
    'Bonnes lettres\u202f: A et B sont dans le code.',
  );
});
