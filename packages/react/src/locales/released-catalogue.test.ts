import { expect, test } from 'vitest';
import { copied } from '../../../../tests/packed/apps/released/f112e6f/catalogue';
import { toBugBusterMessages, toMastermindMessages } from './en';

// The copy is in English, so its texts are marked to tell them from the English behind them.
const mark = (entry) =>
  typeof entry === 'string'
    ? `»${entry}`
    : Object.fromEntries(Object.entries(entry).map(([form, text]) => [form, mark(text)]));

const marked = (section, ...keys) => ({
  ...copied[section],
  ...Object.fromEntries(keys.map((key) => [key, mark(copied[section][key])])),
});

test('a catalogue copied from release f112e6f gives Mastermind its messages', () => {
  const messages = toMastermindMessages({
    ...copied,
    mastermind: marked('mastermind', 'won', 'guessesLeft', 'correctDigits'),
    coach: marked('coach', 'codesLeft', 'lookAt'),
  });
  expect(messages.won).toBe('»Drat! You guessed my password! The treasure is yours...');
  expect(messages.guessesLeft(1)).toBe('»1 guess remaining.');
  expect(messages.guessesLeft(2)).toBe('»2 guesses remaining.');
  expect(messages.correctDigits(2, 5)).toBe('»2 of 5 correct digits.');
  expect(messages.variants.letters.correctDigits(2, 5)).toBe('»2 of 5 correct letters.');
  expect(messages.codesLeft(15120)).toBe('»15,120 codes left');
  expect(messages.lookAt(2, [1, 3])).toBe('»Look at rows 1 and 3 together.');
});

test('a catalogue copied from release f112e6f gives Bug Buster its messages', () => {
  const messages = toBugBusterMessages({
    ...copied,
    bugBuster: marked('bugBuster', 'place', 'movesLeft', 'missedHop'),
    safari: marked('safari', 'watch'),
  });
  expect(messages.place({ x: 2, y: 3 })).toBe('»column 2, row 3');
  expect(messages.movesLeft(1)).toBe('»1 move remaining.');
  expect(messages.missed('the corner', 'up')).toBe(
    '»Missed! It hopped up to the corner. Pick again.',
  );
  expect(messages.watch(10)).toBe('»Watch −10');
});
