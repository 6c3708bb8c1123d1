import { expect, test } from 'vitest';
import { en, toMastermindMessages } from '../locales/en';

const withTexts = (mastermind, lang = 'en') =>
  toMastermindMessages({
    ...en,
    common: { ...en.common, lang },
    mastermind: { ...en.mastermind, ...mastermind },
  });

test('a text agrees with its count and with what the symbols are called', () => {
  const { variants } = withTexts(
    {
      correctDigits:
        '{count, plural, one {# {symbol} {kind, select, letters {correcte} other {correct}}} other {# sur {length}}}',
    },
    'fr',
  );
  expect([0, 1, 2].map((count) => variants.letters.correctDigits(count, 5))).toEqual([
    '0 letter correcte',
    '1 letter correcte',
    '2 sur 5',
  ]);
  expect(variants.digits.correctDigits(1, 5)).toBe('1 digit correct');
});

test.each([
  [
    '{turns} left',
    /mastermind\.guessesLeft cannot be used: there is no \{turns\}\. Its details: count/,
  ],
  ['{count, plural, one {# left}', /mastermind\.guessesLeft cannot be used/],
  ['Some left', /it must use details/],
])('the text %s is refused, and its key is named', (guessesLeft, message) => {
  expect(() => withTexts({ guessesLeft })).toThrow(message);
});
