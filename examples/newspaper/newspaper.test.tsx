import { dailySeed, dayNumber } from '@games/core/daily';
import { createPuzzle } from '@games/core/puzzle';
import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { guess, press, pressInTurn, show, status } from '../../packages/react/src/testing/play';
import { DailyLock } from './DailyLock';
import source from './DailyLock.tsx?raw';

const [, SALT] = /SALT = '(.+)'/.exec(source);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  delete navigator.clipboard;
});

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
}

async function solve() {
  await waitFor(() => expect(status()).toContain('Find the code'));
  const seed = dailySeed(dayNumber(Date.now(), 'Europe/London'), SALT);
  guess(createPuzzle({ rules: { length: 4, min: 0 }, level: 2, seed }).value.secret.join(''));
  await act(vi.dynamicImportSettled);
}

const summary = () => screen.getByText(/^Streak/).textContent;

test('the streak grows at midnight, outlasts a reload, and ends with a missed day', async () => {
  setClock('2027-01-04T23:00:00Z');
  const page = show(<DailyLock />);
  await solve();
  expect(summary()).toBe('Streak: 1. Next lock in 01:00:00.');

  setClock('2027-01-05T00:00:01Z');
  await pressInTurn('Play the new lock');
  await solve();
  page.unmount();
  const reloaded = show(<DailyLock />);
  await waitFor(() => expect(summary()).toMatch(/^Streak: 2\./));
  reloaded.unmount();

  setClock('2027-01-07T12:00:00Z');
  show(<DailyLock />);
  await solve();
  expect(summary()).toMatch(/^Streak: 1\./);
});

test('Share copies a result that spoils nothing', async () => {
  const writeText = vi.fn(async () => {});
  Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
  setClock('2027-01-04T12:00:00Z');
  show(<DailyLock />);
  await solve();
  press('Share');
  await screen.findByText('Copied');
  expect(writeText.mock.lastCall[0].replace(location.href, '')).toMatch(
    /^The Herald lock 1099 \D*1?\D*$/,
  );
  expect(writeText.mock.lastCall[0] + document.body.innerHTML).not.toContain(SALT);
});

test('with no clipboard, as on plain HTTP, Share shows the result ready to copy', async () => {
  setClock('2027-01-04T12:00:00Z');
  show(<DailyLock />);
  await solve();
  press('Share');
  const result = await screen.findByRole('textbox', { name: 'Your result, to copy' });
  expect(result.value).toMatch(/^The Herald lock 1099 /);
  expect(document.activeElement).toBe(result);
  expect([result.selectionStart, result.selectionEnd]).toEqual([0, result.value.length]);
});

test('with storage blocked, the lock plays to its ending', async () => {
  vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
    throw new DOMException('Access is denied.', 'SecurityError');
  });
  setClock('2027-01-04T12:00:00Z');
  show(<DailyLock />);
  await solve();
  expect(summary()).toBe('Streak: 1. Next lock in 12:00:00.');
});

test('a day that is stored under a derived key counts in the streak', async () => {
  setClock('2027-01-04T12:00:00Z');
  const page = show(<DailyLock />);
  await solve();
  page.unmount();
  localStorage.setItem('herald-lock:1099~1a2b', localStorage.getItem('herald-lock:1099'));
  localStorage.removeItem('herald-lock:1099');

  setClock('2027-01-05T12:00:00Z');
  show(<DailyLock />);
  await solve();
  expect(summary()).toMatch(/^Streak: 2\./);
});
