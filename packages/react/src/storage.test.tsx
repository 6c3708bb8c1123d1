import { readFileSync } from 'node:fs';
import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { BugBuster, Mastermind, MastermindSolver } from '.';
import { button, field, guess, press, SECRET, show, status, swat } from './testing/play';

const stored = (props) => show(<Mastermind secret={SECRET} storageKey="game" {...props} />);

test('an envelope of version 1 opens whole', () => {
  localStorage.setItem(
    'game',
    readFileSync(`${import.meta.dirname}/testing/fixtures/envelope.v1.json`, 'utf8'),
  );
  const onFinish = vi.fn();
  stored({ onFinish });
  expect(status()).toContain('8 guesses remaining');
  expect(button('1, ruled out')).toBeTruthy();
  guess('89734');
  expect(onFinish.mock.calls[0][0].hintsUsed).toBe(1);
});

test('a game resumes with its notes, and a finished one does not finish again', () => {
  const onFinish = vi.fn();
  let page = stored({ onFinish });
  guess('12345');
  ['Notes', '2'].forEach(press);
  page.unmount();
  page = stored({ onFinish });
  expect(button('2, ruled out')).toBeTruthy();
  guess('89734');
  page.unmount();
  stored({ onFinish });
  expect(screen.getAllByRole('listitem')).toHaveLength(2);
  expect(onFinish).toHaveBeenCalledOnce();
});

test('Bug Buster resumes with no seed given', async () => {
  const page = show(<BugBuster storageKey="game" />);
  await swat({ x: 3, y: 3 });
  const before = status();
  page.unmount();
  show(<BugBuster storageKey="game" />);
  expect(status()).toBe(before);
  expect(before).toMatch(/Missed|Splat/);
});

test('a game from other values is not resumed, nor lost by looking', () => {
  const page = stored();
  guess('12345');
  page.unmount();
  const other = stored({ rules: { maxTurns: 4 } });
  expect(status()).toBe('4 guesses remaining.');
  other.unmount();
  stored();
  expect(status()).toContain('9 guesses remaining');
});

test('follows another tab, whose ending is not its own', () => {
  const onFinish = vi.fn();
  const page = stored();
  const opening = localStorage.getItem('game');
  guess('89734');
  const ending = localStorage.getItem('game');
  page.unmount();
  localStorage.setItem('game', opening);
  stored({ onFinish });
  localStorage.setItem('game', ending);
  fireEvent(window, new StorageEvent('storage', { key: 'game' }));
  expect(status()).toContain('The treasure is yours');
  expect(onFinish).not.toHaveBeenCalled();
});

test.each(['{"version":1,"sa', '{"version":2}', 'null', ''])(
  '%j gives a notice and is left alone',
  (text) => {
    localStorage.setItem('game', text);
    const page = stored();
    expect(status()).toContain('could not be read');
    guess('12345');
    page.unmount();
    stored();
    expect(status()).toBe('2 of 5 correct digits. 0 of 5 correct locations. 9 guesses remaining.');
    expect(localStorage.getItem('game')).toBe(text);
  },
);

const refuse = () => {
  throw new DOMException('No', 'SecurityError');
};

test.each([
  ['blocked', () => vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(refuse)],
  ['full', () => vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse)],
])('plays on in memory when storage is %s', (_, breakStorage) => {
  breakStorage();
  stored();
  guess('12345', '23456');
  expect(status()).toContain('8 guesses remaining');
  expect(screen.getByText(/Progress is not being kept/).ariaLive).toBe('polite');
});

test('a write to a similar key does not undo moves that could not be stored', () => {
  stored();
  guess('12345');
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
  guess('23456');
  fireEvent(window, new StorageEvent('storage', { key: 'game:other' }));
  expect(status()).toContain('8 guesses remaining');
});

test('the solver tells of a damaged save, and of full storage', () => {
  localStorage.setItem('rows', '{');
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
  show(<MastermindSolver storageKey="rows" />);
  expect(status()).toContain('could not be read');
  expect(screen.getByText(/Progress is not being kept/)).toBeTruthy();
});

test('two games with one key on one page follow each other, and finish once', () => {
  const onFinish = vi.fn();
  const pages = [stored({ onFinish }), stored({ onFinish })].map(({ container }) =>
    within(container),
  );
  ['12345', '23456', '89734'].forEach((value, turn) => {
    const input = pages[turn % 2].getByRole('textbox');
    fireEvent.change(input, { target: { value } });
    fireEvent.keyDown(input, { key: 'Enter' });
  });
  expect(pages.map((page) => page.getAllByRole('listitem').length)).toEqual([3, 3]);
  expect(onFinish).toHaveBeenCalledOnce();
});

test('a page from the back/forward cache shows what is stored now, and tells of no move', () => {
  const onMove = vi.fn();
  const page = stored();
  const opening = localStorage.getItem('game');
  guess('12345', '23456');
  const later = localStorage.getItem('game');
  page.unmount();
  localStorage.setItem('game', opening);
  stored({ onMove });
  fireEvent.change(field(), { target: { value: '34' } });
  localStorage.setItem('game', later);
  fireEvent(window, new Event('pageshow'));
  expect([status().slice(-20), field().value, onMove.mock.calls]).toEqual([
    '8 guesses remaining.',
    '34',
    [],
  ]);
});

test('a stored origin is compared by its values', () => {
  const page = stored();
  guess('12345');
  page.unmount();
  const envelope = JSON.parse(localStorage.getItem('game'));
  const [rules, ...others] = JSON.parse(envelope.origin);
  const origin = JSON.stringify([Object.fromEntries(Object.entries(rules).reverse()), ...others]);
  localStorage.setItem('game', JSON.stringify({ ...envelope, origin }));
  stored();
  expect(status()).toContain('9 guesses remaining');
});

test('giving up, and then a click on the happy bug, each outlast a reload', () => {
  const visit = () => show(<BugBuster storageKey="game" allowGiveUp />);
  let page = visit();
  ['More', 'Give up', 'Yes, give up'].forEach(press);
  page.unmount();
  page = visit();
  expect(status()).toContain('You gave up.');
  fireEvent.click(document.querySelector('[data-bug]'));
  page.unmount();
  visit();
  expect([status(), button('Play again').type]).toEqual(['Thanks for playing.', 'button']);
});

test('the row being built is as it was left, gaps and all', () => {
  const page = stored();
  fireEvent.change(field(), { target: { value: '1__45' } });
  page.unmount();
  stored();
  expect([field().value, button('Place 4: 4').type]).toEqual(['1__45', 'button']);
});

test('a damaged hint costs only itself', async () => {
  const page = stored();
  guess('12345');
  page.unmount();
  const coaching = { told: [], hint: { turn: 2, stage: 'x' } };
  const envelope = JSON.parse(localStorage.getItem('game'));
  localStorage.setItem('game', JSON.stringify({ ...envelope, coaching }));
  stored({ coach: true });
  await screen.findByRole('button', { name: 'Hint' });
  expect(status()).toContain('9 guesses remaining');
});

test('a blank game from an older tab does not hide the moves', () => {
  stored();
  const { line, steps, edits, help, ...blank } = JSON.parse(localStorage.getItem('game'));
  guess('12345', '23456');
  localStorage.setItem('game', JSON.stringify(blank));
  fireEvent(window, new StorageEvent('storage', { key: 'game' }));
  expect(status()).toContain('8 guesses remaining');
  expect(localStorage.getItem('game')).toContain('[2,3,4,5,6]');
});
