import { readFileSync } from 'node:fs';
import { createGame, odds, play, presets, toView } from '@games/core/bug-buster';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BugBuster } from '..';
import { cell, press, show, status, swat } from '../testing/play';

const deal = { rules: { ...presets.habits, randomness: 0 }, seed: 'a' };
const game = createGame(deal);
const view = toView(game);
const skipShow = () => fireEvent.click(cell(view.bug));
const hopsShown = () => document.querySelectorAll('[data-part=hops] li').length;

test('the watched hops appear one by one, and are spoken at once', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  show(<BugBuster {...deal} />);
  expect(status()).toMatch(/^It hopped (\S+, ){4}\S+\./);
  const seen = [hopsShown()];
  for (let tick = 0; tick < 6; tick++) {
    act(() => vi.advanceTimersToNextTimer());
    seen.push(hopsShown());
  }
  expect(seen).toEqual([0, 1, 2, 3, 4, 5, 5]);
  expect(cell(view.bug).getAttribute('aria-label')).toMatch(/the bug, trail .*5/);
});

test('with no seed the server draws no trail that the client would have to swap', () => {
  const html = renderToString(<BugBuster rules="habits" />);
  expect(html).toMatch(/data-x="3" data-y="3" data-bug/);
  expect(html).not.toMatch(/crumb|It hopped/);
});

test('odds show as numbers and in names, count as hints, and the ending names the species', async () => {
  const onFinish = vi.fn();
  show(<BugBuster {...deal} coach onFinish={onFinish} />);
  skipShow();
  await screen.findByText('Field guide');
  expect(document.querySelector('[data-species], [data-odds]')).toBeNull();
  press('Odds');
  const sure = odds(view).find(({ probability }) => probability === 1);
  await waitFor(() => expect(cell(sure).textContent).toBe('100%'));
  expect(cell(sure).getAttribute('aria-label')).toContain('100% chance');
  await swat(toView(play(game, sure).value).bug);
  await waitFor(() =>
    expect(document.querySelector('[data-species]').dataset.species).toBe(game.species),
  );
  press('Review');
  expect((await screen.findByRole('list', { name: 'Your picks' })).textContent).toBe(
    'Pick 1: 100%. Well read!',
  );
  await waitFor(() => expect(onFinish).toHaveBeenCalledOnce());
  expect(onFinish.mock.calls[0][0].hintsUsed).toBe(1);
});

test('a stored habits game of version 1 opens whole', async () => {
  localStorage.setItem(
    'game',
    readFileSync(`${import.meta.dirname}/../testing/fixtures/bug-buster-envelope.v1.json`, 'utf8'),
  );
  show(<BugBuster rules="habits" storageKey="game" />);
  await screen.findByText('Field guide');
  expect(status()).toContain('1 move remaining.');
  expect(hopsShown()).toBe(7);
});

test('the odds of one turn stay on show and count once, through a reload', async () => {
  for (let visit = 0; visit < 2; visit++) {
    const page = show(<BugBuster {...deal} coach storageKey="game" />);
    await screen.findByText('Field guide');
    if (visit === 0) press('Odds');
    await screen.findByText('100%');
    page.unmount();
  }
  expect(JSON.parse(localStorage.getItem('game')).hintsUsed).toBe(1);
});

test.each([
  ['unmounts', (page) => page.unmount()],
  ['is left', () => fireEvent(window, new Event('pagehide'))],
])('onFinish fires once if the page %s during the last hop', (_, leave) => {
  const onFinish = vi.fn();
  const page = show(<BugBuster {...deal} onFinish={onFinish} />);
  skipShow();
  fireEvent.click(cell(odds(view).find(({ probability }) => probability === 1)));
  expect(onFinish).not.toHaveBeenCalled();
  leave(page);
  expect(onFinish.mock.calls[0][0].view.status).toBe('won');
  page.unmount();
  expect(onFinish).toHaveBeenCalledOnce();
});

test('a tap during the first hops, or while stepped back, costs nothing', () => {
  const onMove = vi.fn();
  show(<BugBuster {...deal} onMove={onMove} />);
  fireEvent.click(cell(view.reachable[0]));
  expect(hopsShown()).toBe(5);
  ['Previous hop', 'Previous hop', 'Next hop'].forEach(press);
  expect(status()).toMatch(/^Hop 4 of 5: \S+ to column \d, row \d\.$/);
  fireEvent.click(cell(view.reachable[0]));
  expect([hopsShown(), onMove.mock.calls]).toEqual([5, []]);
});

test('a stay has plain words and a mark', () => {
  show(<BugBuster rules={{ ...presets.habits, mayStay: true }} seed="2" />);
  skipShow();
  expect(status()).toContain('It hopped on the spot, on the spot, left');
  const trail = screen.getByRole('grid').querySelector(':scope > [aria-hidden]');
  expect(trail.querySelectorAll('g > circle')).toHaveLength(2);
});
