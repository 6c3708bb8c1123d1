import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { BugBuster, Mastermind, MastermindSolver } from '.';
import { button, guess, press, SECRET, show, status } from './testing/play';

const stored = (props) => show(<Mastermind secret={SECRET} storageKey="game" {...props} />);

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

test('a save that cannot be read gives a notice, until the next move', () => {
  localStorage.setItem('game', '{"version":2}');
  stored();
  expect(status()).toContain('could not be read');
  guess('12345');
  expect(status()).toBe('2 of 5 correct digits. 0 of 5 correct locations. 9 guesses remaining.');
});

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

test('the solver tells of a damaged save, and of full storage', () => {
  localStorage.setItem('rows', '{');
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refuse);
  show(<MastermindSolver storageKey="rows" />);
  expect(status()).toContain('could not be read');
  expect(screen.getByText(/Progress is not being kept/)).toBeTruthy();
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
