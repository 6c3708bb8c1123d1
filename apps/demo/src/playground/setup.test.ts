import { unscramble } from '@games/core/progress';
import { parseGuess, formatCode } from '@games/core/mastermind';
import { expect, test } from 'vitest';
import { choose } from '../rules/choice';
import { mastermindKind } from '../rules/kinds';
import { iframeSnippet, playLink, scriptSnippet } from './html-snippets';
import { reactSnippet } from './react-snippet';
import { planOf } from './setup';
import { fromAddress, toAddress } from './scrambled-address';
import { lockFor } from './word-lock';

test.each([
  ['école', 'ECOLE', 26, 'anywhere'],
  [' E\u0301COLE ', 'ECOLE', 26, 'anywhere'],
  ['cœur', 'CŒUR', 36, 'in-guesses'],
  ['l’eau', 'LEAU', 26, 'in-guesses'],
  ['0４2', '042', 10, 'in-guesses'],
  ['19-84', '1984', 10, 'in-guesses'],
  ['r2d2', 'R2D2', 36, 'anywhere'],
  ['ζωή', 'ΖΩΗ', 24, 'in-guesses'],
  ['чай', 'ЧАЙ', 33, 'in-guesses'],
  ['smør', 'SMØR', 29, 'in-guesses'],
  ['año', 'AÑO', 27, 'in-guesses'],
  ['straße', 'STRAßE', 30, 'in-guesses'],
  ['さくら', 'さくら', 26, 'in-guesses'],
  ['山水', '山水', 26, 'in-guesses'],
  ['사랑', '사랑', 26, 'in-guesses'],
  ['किताब', 'किताब', 26, 'in-guesses'],
  ['שלום', 'שלום', 27, 'in-guesses'],
  ['🍋🍓🍋', '🍋🍓🍋', 26, 'anywhere'],
])('the word %s is the secret %s, among %i symbols', (word, secret, symbols, repeats) => {
  const lock = lockFor(word, 'en');
  expect(formatCode(parseGuess(word, lock.rules).value, lock.rules).replaceAll(' ', '')).toBe(
    secret,
  );
  expect([lock.secret, lock.rules.max + 1, lock.rules.repeats]).toEqual([secret, symbols, repeats]);
  expect(lock.rules.maxTurns).toBeGreaterThan(lock.neededTurns);
});

test.each([
  [{ word: 'a' }, 'wordLength'],
  [{ word: 'strawberry' }, 'wordLength'],
  [{ word: 'a\u0007b' }, 'noKeypad'],
  [{ scrambled: '1-cut' }, 'addressDamaged'],
  [{ word: 'salt', turns: '31' }, 'turnsOutOfRange'],
  [{ word: 'treasure', game: 'puzzle' }, 'tooManyCodes'],
  [{ word: 'salt', prize: 'x'.repeat(301) }, 'prizeTooLong'],
])('%j is refused (%#)', (values, fault) => {
  expect(planOf(values, 'en').fault).toBe(fault);
});

test('a Spanish keypad has Ñ whether or not the word does', () => {
  expect(lockFor('sol', 'es').rules.alphabet).toBe(lockFor('año', 'es').rules.alphabet);
});

test.each(['mastermind', 'puzzle'])(
  'no address or result of %s spells the word or the prize',
  (game) => {
    const address = toAddress({
      game,
      word: 'planet'.slice(0, game === 'puzzle' ? 5 : 6),
      prize: 'Chocolate',
    });
    const { setup, lock } = planOf(fromAddress(address), 'en');
    const results = [playLink, scriptSnippet, iframeSnippet, reactSnippet].map((write) =>
      write(setup, '', 'Game'),
    );
    for (const text of results) expect(text).toContain(setup.props.scrambled);
    expect(JSON.stringify([address, results])).not.toMatch(/plane|chocolate/i);
    expect(unscramble(setup.props.scrambled).value).toEqual({
      secret: lock.secret,
      prize: 'Chocolate',
    });
  },
);

test('an address always gives the same lock, in any look, and a lock made anew has a new salt', () => {
  const lockOf = (address) => planOf(fromAddress(address), 'en').setup.props;
  const address = toAddress({ word: 'salt' });
  expect(lockOf({ ...address, theme: 'dark' })).toEqual(lockOf(address));
  expect(lockOf(toAddress({ word: 'salt' })).scrambled).not.toBe(lockOf(address).scrambled);
});

test.each([
  {},
  { word: 'salt', prize: 'Well done!' },
  { game: 'safari', theme: 'dark' },
  { corners: '4' },
])('the link for %j survives punctuation', (values) => {
  const link = playLink(planOf(values, 'en').setup, 'https://example.com');
  expect(link).toMatch(/[a-z]$/);
  for (const end of '.,!)') expect(new URL(link + end).search).toBe(new URL(link).search);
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
