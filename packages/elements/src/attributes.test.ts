import { bugBuster, mastermind } from '@games/core';
import { expect, test } from 'vitest';
import { readProps } from './attributes';
import { KINDS } from './kinds';

const read = (kind, attributes) =>
  readProps({ getAttribute: (name) => attributes[name] ?? null }, KINDS[kind].attributes);

test.each([
  ['mastermind', mastermind],
  ['puzzle', mastermind],
  ['bug-buster', bugBuster],
])('%s takes every preset that core has', (kind, { presets }) => {
  for (const rules of Object.keys(presets)) expect(read(kind, { rules })).toEqual({ rules });
});

test.each([
  [{ rules: ' Bulls and Cows ' }, { rules: 'bullsAndCows' }],
  [{ rules: 'super-mastermind' }, { rules: 'superMastermind' }],
  [{ rules: '{“length”: 3}' }, { rules: { length: 3 } }],
  [{ rules: '{\r\n\t"length": 3\r\n}' }, { rules: { length: 3 } }],
  [{ secret: '“89734”' }, { secret: '89734' }],
  [
    { coach: '', 'allow-undo': 'allow-undo' },
    { coach: true, allowUndo: true },
  ],
  [
    { coach: 'FALSE', 'play-again': 'no' },
    { coach: false, playAgain: false },
  ],
  [{ rules: '', seed: ' ', display: '' }, {}],
])('%j, as people write it, is read as %j', (attributes, props) => {
  expect(read('mastermind', attributes)).toEqual(props);
});

test.each([
  [{ coach: 'maybe' }, 'coach must be true or false.'],
  [{ level: '4' }, 'level must be one of 1, 2, 3.'],
  [{ rules: '{length: 3}' }, 'or JSON such as {"length": 3}.'],
  [{ rules: ' '.repeat(2001) }, 'rules must be 2000 characters or fewer.'],
])('a bad value is refused, with what it should be (%#)', (attributes, message) => {
  expect(() => read('puzzle', attributes)).toThrow(message);
});
