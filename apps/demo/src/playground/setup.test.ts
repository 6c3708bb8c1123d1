import { expect, test } from 'vitest';
import { choose } from '../rules/choice';
import { mastermindKind } from '../rules/kinds';
import { iframeSnippet, playLink, scriptSnippet } from './html-snippets';
import { reactSnippet } from './react-snippet';
import { planOf } from './setup';
import { lockFor } from './word-lock';

test.each([
  ['école', 'ECOLE', 26, 'anywhere'],
  [' E\u0301COLE ', 'ECOLE', 26, 'anywhere'],
  ['cœur', 'COEUR', 26, 'in-guesses'],
  ['l’eau', 'LEAU', 26, 'in-guesses'],
  ['0４2', '042', 10, 'in-guesses'],
  ['19-84', '1984', 10, 'in-guesses'],
  ['r2d2', 'R2D2', 36, 'anywhere'],
  ['ζωή', 'ΖΩΗ', 24, 'in-guesses'],
  ['чай', 'ЧАЙ', 33, 'in-guesses'],
  ['smør', 'SMØR', 27, 'in-guesses'],
  ['🍋🍓🍋', '🍋🍓🍋', 2, 'anywhere'],
])('the word %s is the secret %s, among %i symbols', (word, secret, symbols, repeats) => {
  const lock = lockFor(word);
  expect([lock.secret, lock.rules.max + 1, lock.rules.repeats]).toEqual([secret, symbols, repeats]);
  expect(lock.rules.maxTurns).toBeGreaterThan(lock.neededTurns);
});

test.each([
  [{ word: 'a' }, 'wordLength'],
  [{ word: 'strawberry' }, 'wordLength'],
  [{ word: '🍋🍋' }, 'wordTooPlain'],
  [{ word: 'salt', turns: '31' }, 'turnsOutOfRange'],
  [{ word: 'treasure', game: 'puzzle' }, 'tooManyCodes'],
  [{ word: 'salt', prize: 'x'.repeat(301) }, 'prizeTooLong'],
])('%j is refused (%#)', (values, fault) => {
  expect(planOf(values, 'en').fault).toBe(fault);
});

test('each lock has a save of its own, which its look and prize do not change', () => {
  const keyOf = (values) => planOf(values, 'en').setup.props.storageKey;
  expect(keyOf({ word: 'salt' })).not.toBe(keyOf({ word: 'slat' }));
  expect(keyOf({ word: 'salt' })).toBe(keyOf({ word: 'SALT', prize: 'Hi', theme: 'dark' }));
});

test('an address can put no style of its own in a result', () => {
  const { setup } = planOf({ accent: 'red;x:url(y)', corners: '1px;', theme: '"' }, 'en');
  expect([setup.tokens, setup.theme]).toEqual([{}, undefined]);
});

test('rules are read as people type them', () => {
  expect(choose(mastermindKind, { alphabet: 'A-Z' }).rules.max).toBe(25);
  expect(choose(mastermindKind, { alphabet: 'a–f, 0-3' }).rules.alphabet).toBe('abcdef0123');
  expect(choose(mastermindKind, { alphabet: '+-*/', length: '3' }).rules.alphabet).toBe('+-*/');
  expect(choose(mastermindKind, { preset: 'Classic' }).preset).toBe('classic');
});

test.each([{}, { word: 'book', prize: 'Gold' }])(
  'the plain skin is in every result of %j',
  (values) => {
    const { setup } = planOf(
      { ...values, skin: 'plain', accent: '#a8145a', wood: '#112233' },
      'en',
    );
    expect(setup.tokens).toEqual({ '--games-accent': '#a8145a' });
    expect(setup.props.storageKey).toBe(planOf(values, 'en').setup.props.storageKey);
    expect(reactSnippet(setup)).toContain('skin="plain"');
    expect(scriptSnippet(setup, '')).toContain('skin="plain"');
    expect(playLink(setup, '')).toContain('skin=plain');
    expect(iframeSnippet(setup, '', 'Game')).toContain('skin=plain');
  },
);
