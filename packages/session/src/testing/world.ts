// A browser with tabs, and a host's stores, for tests that need no React and no DOM.
import { parseRules, presets } from '@games/core/mastermind';
import { readProgress } from '@games/core/progress';
import { afterEach, beforeEach, vi } from 'vitest';
import { createMastermindSession, localMastermind } from '../games/mastermind';

export const rules = parseRules({ length: 2, max: 4, maxTurns: 30 }).value;
/** A pair is never the password. */
const MISS = [1, 1];
export const SECRET = [8, 9, 7, 3, 4];
export const passwordGame = { rules: presets.password, secret: SECRET, seed: undefined };
export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
export const movesIn = (text) => readProgress(text).value.moves;

/** Like the real one, its items are its own properties. */
function createLocalStorage() {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
  });
}

export function setUpWorld() {
  beforeEach(() => {
    vi.useFakeTimers();
    resetWorld();
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

export function resetWorld() {
  vi.clearAllTimers();
  vi.stubGlobal('localStorage', createLocalStorage());
}

/** Games that open from now on share a page. Other pages hear nothing of it unless they are told. */
export function openPage({ gamesTalk = false } = {}) {
  const events = new EventTarget();
  const enter = () => {
    vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    vi.stubGlobal('removeEventListener', events.removeEventListener.bind(events));
    vi.stubGlobal('dispatchEvent', gamesTalk ? events.dispatchEvent.bind(events) : undefined);
  };
  enter();
  return {
    enter,
    fire: (name, details) => events.dispatchEvent(Object.assign(new Event(name), details)),
  };
}

/** A plain GET and PUT store behind a cookie: a request goes to whoever is signed in when it is sent. */
export function createServer(ms = 100) {
  const server = { player: 'A', accounts: { A: {}, B: {} }, isDown: false, requests: [] };
  function send(request, perform) {
    const account = server.accounts[server.player];
    server.requests.push(request);
    return new Promise((resolve, reject) =>
      setTimeout(
        () => (server.isDown || !account ? reject(new Error('no')) : resolve(perform(account))),
        ms,
      ),
    );
  }
  server.storage = {
    getItem: (key) => send(`GET ${key}`, (account) => account[key] ?? null),
    setItem: (key, text) => send(`PUT ${key}`, (account) => void (account[key] = text)),
  };
  return server;
}

export function openGame({ storage, page = openPage(), source, adviser, ...deal } = {}) {
  const game = { storage, page, news: [] };
  game.session = createMastermindSession(
    {
      source: source ?? localMastermind({ rules, seed: 'seed', ...deal }),
      storageKey: 'key',
      storage: () => game.storage,
      onNews: (news) => game.news.push(news),
    },
    { adviser },
  );
  game.close = game.session.open();
  game.state = game.session.getState;
  game.moves = () => game.state().source.view.history.length;
  game.play = (times = 1) => Array.from({ length: times }, () => game.session.play(MISS));
  game.useStorage = (next) => {
    game.storage = next;
    game.session.followStorage();
  };
  return game;
}

/** Opens a game, plays, and waits until the store has it. */
export async function played(times, setting) {
  const game = openGame(setting);
  await pass(1000);
  game.play(times);
  await pass(3000);
  return game;
}
