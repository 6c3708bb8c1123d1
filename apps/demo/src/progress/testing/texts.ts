// What a component stores, and a storage to keep it in.
import { writeResult } from '@games/core/daily';
import { createGame, giveUp, play, presets, save, toView } from '@games/core/mastermind';
import { vi } from 'vitest';

export const rules = presets.password;
export const SECRET = '89734';

const played = (guesses, secret = SECRET) =>
  guesses.reduce((game, guess) => play(game, guess).value ?? game, createGame({ secret }));

export function game(guesses = [], { seed = null, secret = SECRET, ...marks } = {}) {
  return JSON.stringify({
    version: 1,
    origin: JSON.stringify([rules, seed, null]),
    round: 0,
    save: save(played(guesses, secret)),
    notes: {},
    hintsUsed: 0,
    ...marks,
  });
}

/** It is a loss unless the guesses reach the secret. */
export function result(id, guesses, more = {}) {
  const last = played(guesses);
  const view = toView(giveUp(last).value ?? last);
  return writeResult({ id, game: 'mastermind', finishedAt: 1, hintsUsed: 0, view, ...more });
}

/** Returns the storage, whose own keys are its records. `room` is in characters. */
export function stubStorage(records = {}, room = Infinity) {
  const sizeOf = (key, text) => (text === null ? 0 : key.length + text.length);
  let used = Object.entries(records).reduce((sum, entry) => sum + sizeOf(...entry), 0);
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem(key) {
      used -= sizeOf(key, storage.getItem(key));
      Reflect.deleteProperty(storage, key);
    },
    setItem(key, text) {
      const next = used + sizeOf(key, text) - sizeOf(key, storage.getItem(key));
      if (next > room) throw new Error('Full');
      [used, storage[key]] = [next, text];
    },
  });
  vi.stubGlobal('localStorage', Object.assign(storage, records));
  vi.stubGlobal('StorageEvent', Event);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('dispatchEvent', () => true);
  return storage;
}
