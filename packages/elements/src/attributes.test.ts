import { bugBuster, mastermind } from '@games/core';
import { expect, test } from 'vitest';
import { attributesOf, readProps } from './attributes';
import { PROPS } from './props';

function read(kind, attributes) {
  const props = attributesOf(PROPS[kind]);
  const given = Object.entries(attributes).map(([name, text]) => [props.get(name), text]);
  return readProps(new Map(given), PROPS[kind]);
}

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
  [
    { skin: 'Plain', dir: 'RTL' },
    { skin: 'plain', dir: 'rtl' },
  ],
  [{ dir: 'auto' }, {}],
  [{ secret: '“89734”' }, { secret: '89734' }],
  [
    { coach: '', 'allow-undo': 'allow-undo' },
    { coach: true, allowUndo: true },
  ],
  [
    { coach: 'FALSE', 'play-again': 'no' },
    { coach: false, playAgain: false },
  ],
  [{ rules: '', seed: ' ', display: '', symbols: '' }, {}],
  [{ symbols: ' [“♠”, “♥”]\r\n' }, { symbols: ['♠', '♥'] }],
  [{ messages: '{"won": "“Bravo”"}' }, { messages: { won: '“Bravo”' } }],
  [
    { secret: 89734, seed: 42, 'hints-used': '２' },
    { secret: '89734', seed: '42', hintsUsed: 2 },
  ],
])('%j, as people write it, is read as %j', (attributes, props) => {
  expect(read('mastermind', attributes)).toEqual(props);
});

test.each([
  [{ coach: 'maybe' }, 'coach must be true or false.'],
  [{ clues: '{"guess": [1]}' }, 'clues must be JSON such as [{'],
  [{ 'hints-used': '-1' }, 'hints-used must be a whole number.'],
  [{ skin: 'oak' }, 'skin must be one of wood, plain.'],
  [{ level: '4' }, 'level must be one of 1, 2, 3.'],
  [{ rules: '{length: 3}' }, 'or JSON such as {"length": 3}.'],
  [{ rules: ' '.repeat(2001) }, 'rules must be 2000 characters or fewer.'],
])('a bad value is refused, with what it should be (%#)', (attributes, message) => {
  expect(() => read('puzzle', attributes)).toThrow(message);
});
