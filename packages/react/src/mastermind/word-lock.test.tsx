import { scramble } from '@games/core/progress';
import { act, cleanup, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { WordLock } from '..';
import { guess, press, show, status } from '../testing/play';

const rules = { alphabet: 'ABCDEF', length: 3, maxTurns: 2 };
const scrambled = scramble({ secret: 'FED', prize: 'Gold' }, 'a');
const lock = (props) => show(<WordLock {...{ rules, scrambled }} storageKey="door" {...props} />);

function expectNothingTold() {
  expect(document.body.innerHTML).not.toMatch(/Gold|F E D/);
  expect(document.body.textContent).not.toMatch(/F ?E ?D/);
  expect(document.querySelector('[data-action="review"]')).toBeNull();
}

test('a loss shows neither the word nor the prize, and the next try is at the same word', () => {
  const heard = { onMove: vi.fn(), onFinish: vi.fn() };
  lock({ ...heard, coach: true });
  guess('abc');
  guess('bca');
  expect(status()).toMatch(/This game is over/);
  expectNothingTold();
  expect(heard.onFinish.mock.lastCall[0].view).toMatchObject({ status: 'lost', secret: undefined });
  expect(heard.onMove.mock.lastCall[0].view.secret).toBeUndefined();
  screen.getByText('Another try at the same lock?');
  press('Yes');
  guess('fed');
  expect(screen.getByText('Gold').tagName).toBe('P');
});

test('each lock has its own save, and is locked again for the next player', () => {
  function reopen(props) {
    cleanup();
    lock(props);
  }
  lock();
  guess('fed');
  reopen({ scrambled: scramble({ secret: 'FED', prize: 'Silver' }, 'a') });
  expect(status()).toMatch(/2 guesses remaining/);
  reopen();
  screen.getByText('Gold');
  screen.getByText('Lock it again for the next player?');
  press('Yes');
  reopen();
  expectNothingTold();
  guess('fed');
  screen.getByText('Gold');
});

test('a puzzle that is given up keeps its word, through a restart too', async () => {
  const actionsRef = createRef();
  lock({ puzzle: true, seed: 'a', rules: { alphabet: 'ABCDEF', length: 3 }, actionsRef });
  await waitFor(() => expect(status()).not.toMatch(/Waiting/));
  act(() => actionsRef.current.giveUp());
  expect(status()).toMatch(/This game is over/);
  expectNothingTold();
  act(() => actionsRef.current.restart());
  guess('fed');
  screen.getByText('Gold');
});

test('a damaged lock says so', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(() => lock({ scrambled: scrambled.slice(0, -4) })).toThrow(/damaged or cut short/);
});
