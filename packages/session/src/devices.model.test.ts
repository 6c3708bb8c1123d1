// Two devices share a slow store that fails at random. The player has one in hand at a time.
import { createGame, giveUp, parseRules, play, toView, undo } from '@games/core/mastermind';
import { readProgress } from '@games/core/progress';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createMastermindSession, localMastermind } from './games/mastermind';

const rules = parseRules({ length: 2, max: 4, maxTurns: 12 }).value;
const guess = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 2 });
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const FATES = ['works', 'works', 'works', 'slow', 'refused', 'reply-lost', 'hangs', 'lands-late'];

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A store with no rule of its own. Each request meets the next of `fates`. */
function createStateHolder(fates) {
  const store = { text: null, requests: 0, isSound: false };
  const answer = (perform) =>
    new Promise((resolve, reject) => {
      const fate = store.isSound ? 'works' : fates[store.requests++ % fates.length];
      if (fate === 'hangs') return;
      const settle = () => {
        const value = fate === 'refused' ? undefined : perform();
        if (fate === 'refused' || fate === 'reply-lost') reject(new Error(fate));
        else resolve(value);
      };
      setTimeout(settle, { slow: 1500, 'lands-late': 12_000 }[fate] ?? 50);
    });
  store.adapter = {
    getItem: () => answer(() => store.text),
    setItem: (_, text) => answer(() => void (store.text = text)),
  };
  return store;
}

function openDevice(store, news) {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('removeEventListener', events.removeEventListener.bind(events));
  const session = createMastermindSession({
    source: localMastermind({ rules, seed: 'model' }),
    storageKey: 'key',
    storage: () => store.adapter,
    onNews: (item) => news.push(item),
  });
  session.open();
  return { session, comeBack: () => events.dispatchEvent(new Event('focus')) };
}

/** The network mends, and what was waiting gets through. */
async function settle(store, devices) {
  store.isSound = true;
  await pass(13_000);
  for (const { session } of devices) session.tryAgain();
  await pass(60_000);
  store.isSound = false;
}

const script = (names) =>
  fc.array(
    fc.record({ name: fc.constantFrom(...names), guess, ms: fc.constantFrom(0, 0, 200, 3000) }),
    { maxLength: 40, size: 'max' },
  );
const fates = fc.array(fc.constantFrom(...FATES), { minLength: 5, maxLength: 20 });

test('handed from one device to the other, no accepted move is lost', async () => {
  const names = ['play', 'play', 'play', 'play', 'undo', 'note', 'swap', 'swap'];
  let moves = 0;
  const holds = async (steps, fated) => {
    vi.clearAllTimers();
    const store = createStateHolder(fated);
    const news = [];
    const devices = [openDevice(store, news), openDevice(store, news)];
    const model = { game: createGame({ rules, seed: 'model' }), moves: 0, undos: 0 };
    await settle(store, devices);

    for (const { name, guess, ms } of [...steps, { name: 'giveUp' }, { name: 'swap' }]) {
      const [{ session }] = devices;
      if (name === 'swap') {
        await settle(store, devices);
        expect(session.getState().notSaved).toBeFalsy();
        expect(readProgress(store.text).value.view).toEqual(toView(model.game));
        devices.reverse();
        // The next move is made at once, before the store has said what happened meanwhile.
        store.isSound = true;
        devices[0].comeBack();
        store.isSound = false;
        continue;
      }
      if (name === 'note') session.cycleNote(1);
      else {
        session[name](guess);
        const next = { play, undo, giveUp }[name](model.game, guess);
        model.game = next.value ?? model.game;
        model.moves += Number(next.ok && name === 'play');
        model.undos += Number(next.ok && name === 'undo');
      }
      await pass(ms ?? 0);
    }

    await pass(1000);
    for (const { session } of devices)
      expect(session.getState().source.view).toEqual(toView(model.game));
    expect(readProgress(store.text).value.help.undos).toBe(model.undos);
    const count = (type) => news.filter((item) => item.type === type).length;
    expect([count('move'), count('finish')]).toEqual([model.moves, 1]);
    moves += model.moves;
  };
  await fc.assert(fc.asyncProperty(script(names), fates, holds), { seed: 1, numRuns: 120 });
  expect(moves).toBeGreaterThan(400);
});

test('played on both at once, they end on one game, the furthest that either reached', async () => {
  const holds = async (steps, fated) => {
    vi.clearAllTimers();
    const store = createStateHolder(fated);
    const devices = [openDevice(store, []), openDevice(store, [])];
    const stepsOn = ({ session }) => session.getState().steps;
    await settle(store, devices);

    for (const { name, guess, ms } of steps) {
      if (name === 'swap') devices.reverse();
      // A pair is never the password, so no copy ends early.
      else devices[0].session[name](name === 'play' ? [guess[0], guess[0]] : undefined);
      await pass(ms);
    }
    const most = Math.max(...devices.map(stepsOn));
    const isOver = devices.some(({ session }) => session.getState().source.view.status === 'lost');
    for (const device of [...devices, ...devices]) {
      await settle(store, devices);
      store.isSound = true;
      device.comeBack();
    }
    await settle(store, devices);

    const [one, other] = devices.map(({ session }) => session.getState().source.view);
    expect([other, readProgress(store.text).value.view]).toEqual([one, one]);
    if (isOver) expect(one.status).toBe('lost');
    else expect(devices.map(stepsOn)).toEqual([most, most]);
  };
  const names = ['play', 'play', 'undo', 'swap'];
  await fc.assert(fc.asyncProperty(script(names), fates, holds), { seed: 1, numRuns: 120 });
});
