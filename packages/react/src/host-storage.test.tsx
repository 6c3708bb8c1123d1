import { readFileSync } from 'node:fs';
import { readProgress } from '@games/core/progress';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle, MastermindSolver } from '.';
import { button, field, guess, press, SECRET, show, status } from './testing/play';

beforeEach(() => vi.useFakeTimers());
afterEach(async () => {
  // The solver answers one question at a time, so none may be left waiting on a fake timer.
  cleanup();
  for (let turn = 0; turn < 3; turn++) await vi.dynamicImportSettled().then(() => pass(10));
  vi.useRealTimers();
});

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
const fixture = (name) =>
  readFileSync(`${import.meta.dirname}/../../core/src/fixtures/${name}`, 'utf8');

/** A store that takes 100 ms to answer. */
function createServer(text = null) {
  const server = { text, isDown: false };
  const later = (perform) =>
    new Promise((resolve, reject) =>
      setTimeout(() => (server.isDown ? reject(new Error('down')) : resolve(perform())), 100),
    );
  server.getItem = vi.fn(() => later(() => server.text));
  server.setItem = vi.fn((_, given) => later(() => void (server.text = given)));
  return server;
}

const kept = (server, props) => (
  <Mastermind secret={SECRET} storageKey="game" storage={{ ...server }} {...props} />
);

async function open(server, props) {
  const page = show(kept(server, props));
  await pass(1000);
  return page;
}

const movesOn = (server) => readProgress(server.text).value.moves;

test('the board waits for its game, and then has moves, row, notes and holds', async () => {
  const server = createServer();
  const page = await open(server);
  guess('12345');
  ['8', 'Hold', '9', 'Notes', '2'].forEach(press);
  page.unmount();
  await pass(1000);

  show(kept(server));
  expect([status(), field().readOnly]).toEqual(['Loading your game…', true]);
  await pass(1000);
  expect([status().slice(-20), field().value]).toEqual(['9 guesses remaining.', '89']);
  expect([button('2, ruled out'), button('Place 1: 8, held')]).toHaveLength(2);
  expect(localStorage).toHaveLength(0);
});

test.each([
  ['Mastermind', Mastermind],
  ['the puzzle', MastermindPuzzle],
  ['the solver', MastermindSolver],
  ['Bug Buster', BugBuster],
  ['the safari', BugBusterSafari],
])('%s never takes a failed or hung load for no save', async (_, Game) => {
  const server = createServer();
  server.getItem.mockRejectedValueOnce(new Error('down'));
  server.getItem.mockReturnValueOnce(new Promise(() => undefined));
  show(<Game storageKey="game" storage={server} />);
  for (const ms of [0, 8000]) {
    await pass(ms);
    expect(status()).toContain('Your saved game did not load.');
    expect(server.setItem).not.toHaveBeenCalled();
    press('Try again');
    expect(status()).toBe('Loading your game…');
  }
  await pass(200);
  expect(status()).not.toMatch(/load/i);
});

test('a failed write is tried until it works, and the player is told and plays on', async () => {
  const server = createServer();
  await open(server);
  server.isDown = true;
  guess('12345');
  await pass(1000);
  guess('23456');
  await pass(20_000);
  expect(screen.getByText(/Not saved yet/).ariaLive).toBe('polite');
  server.isDown = false;
  await pass(31_000);
  expect([screen.queryByText(/Not saved yet/), movesOn(server)]).toEqual([null, 2]);
});

async function textAfter(...guesses) {
  const server = createServer();
  const page = await open(server);
  guess(...guesses);
  page.unmount();
  await pass(1000);
  return server.text;
}

test('a game moved on elsewhere is picked up by a page that comes back into sight', async () => {
  const later = await textAfter('12345', '23456');
  const server = createServer();
  const stop = vi.fn();
  server.subscribe = vi.fn(() => stop);
  const page = await open(server);
  server.text = later;
  fireEvent(document, new Event('visibilitychange'));
  await pass(1000);
  expect([status().slice(-20), movesOn(server)]).toEqual(['8 guesses remaining.', 2]);
  page.unmount();
  expect(stop).toHaveBeenCalledTimes(server.subscribe.mock.calls.length);
});

test('a guest’s game goes on in the store that they sign in to, and signing out leaves it there', async () => {
  const server = createServer();
  const page = show(kept(server, { storage: undefined }));
  guess('12345', '23456');
  page.rerender(kept(server));
  await pass(1000);
  expect([status().slice(-20), movesOn(server)]).toEqual(['8 guesses remaining.', 2]);
  expect(localStorage).toHaveLength(0);
  page.rerender(kept(server, { storage: undefined }));
  expect(status()).toBe('10 guesses remaining.');
});

test.each([
  ['Mastermind', Mastermind],
  ['the puzzle', MastermindPuzzle],
  ['the solver', MastermindSolver],
  ['Bug Buster', BugBuster],
  ['the safari', BugBusterSafari],
])('%s says that its save is gone, and offers a new game', async (_, Game) => {
  const server = createServer();
  async function untilSaved() {
    for (let tries = 0; tries < 100 && !server.text; tries++) {
      await act(() => vi.dynamicImportSettled());
      await pass(1000);
    }
  }
  const notice = () => screen.queryByText(/no longer being saved/);
  show(<Game storageKey="game" storage={server} />);
  await untilSaved();
  server.text = null;
  fireEvent(window, new Event('focus'));
  await pass(3000);
  expect([notice().ariaLive, server.text]).toEqual(['polite', null]);
  press('Start a new game');
  await untilSaved();
  expect([notice(), movesOn(server)]).toEqual([null, 0]);
});

/** Opens a released envelope, and waits for the solver and any write that follows it. */
async function openReleased(text) {
  const origin = JSON.parse(JSON.parse(text).origin);
  const isLock = origin[0] === 'puzzle';
  const [rules, seed, secret] = isLock ? [origin[1], ...origin[2].slice(1)] : origin;
  const Game = isLock ? MastermindPuzzle : Mastermind;
  const server = createServer(text);
  const props = { rules, seed: seed ?? undefined, secret: secret ?? undefined };
  show(<Game {...props} level={origin[2]?.[0]} storageKey="game" storage={server} />);
  await pass(1000);
  await act(() => vi.dynamicImportSettled());
  await pass(1000);
  return server;
}

test.each(['mastermind', 'lock-playing', 'lock-solved'])(
  'the %s envelope of release f112e6f opens whole',
  async (name) => {
    const text = fixture(`envelope-${name}.f112e6f.json`);
    const { game, view, hintsUsed } = readProgress(text).value;
    const server = await openReleased(text);
    const { coaching, ...released } = JSON.parse(text);
    expect(game === 'mastermind-puzzle').toBe(name !== 'mastermind');
    expect(hintsUsed).toBe(released.hintsUsed);
    expect(screen.getAllByRole('listitem')).toHaveLength(view.history.length);
    expect(document.querySelector('[data-game]').dataset.status).toBe(view.status);
    // A hint that was left open is fetched again and stored, at no cost.
    expect(JSON.parse(server.text)).toMatchObject(released);
    expect(JSON.parse(server.text).coaching?.told ?? []).toEqual(
      expect.arrayContaining(coaching?.told ?? []),
    );
  },
);

test.each(['mastermind', 'lock-playing', 'lock-solved'])(
  'opening the %s envelope of release f112e6f with no hint open writes nothing',
  async (name) => {
    const envelope = JSON.parse(fixture(`envelope-${name}.f112e6f.json`));
    delete envelope.coaching?.hint;
    const server = await openReleased(JSON.stringify(envelope));
    expect(screen.getAllByRole('listitem')).not.toHaveLength(0);
    expect(server.setItem).not.toHaveBeenCalled();
  },
);
