import { dayNumber } from '@games/core/daily';
import { createPuzzle } from '@games/core/puzzle';
import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { guess, press, pressInTurn, show, status } from '../../packages/react/src/testing/play';
import { DailyLock } from './DailyLock';

afterEach(() => vi.useRealTimers());

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
}

async function solve() {
  await waitFor(() => expect(status()).toContain('Find the code'));
  const seed = `The Herald lock ${dayNumber(Date.now(), 'Europe/London')}`;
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
});
