// Drives sessions at random beside a plain model of what should have happened.
import {
  createGame,
  giveUp,
  parseRules,
  play,
  restore,
  toView,
  undo,
} from '@games/core/mastermind';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { controlledSource } from '.';
import { blankView, createMastermindSession, localMastermind } from './games/mastermind';

const rules = parseRules({ length: 2, max: 3, maxTurns: 4 }).value;
const guess = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 2 });
const guessesIn = (view) => view.history.map((turn) => turn.guess);
const settled = () => new Promise((resolve) => setImmediate(resolve));
const steps = (names, details) =>
  fc.array(fc.record({ name: fc.constantFrom(...names), guess, ...details }), {
    maxLength: 60,
    size: 'max',
  });

afterEach(() => vi.unstubAllGlobals());

/** A browser whose tabs hear of each other's writes only when `wake` is called, as after Back. */
function stubBrowser() {
  const stored = new Map();
  const events = new EventTarget();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('removeEventListener', events.removeEventListener.bind(events));
  return { stored, wake: () => events.dispatchEvent(new Event('pageshow')) };
}

test('across tabs and reloads, no accepted move is lost and each game finishes once', () => {
  const names = [
    'play',
    'play',
    'play',
    'play',
    'undo',
    'giveUp',
    'retry',
    'restart',
    'note',
    'reload',
    'wake',
  ];
  let endings = 0;
  const holds = (script) => {
    const { stored, wake } = stubBrowser();
    const news = [];
    const openTab = () => {
      const source = localMastermind({ rules, seed: 'model' });
      const session = createMastermindSession({
        source,
        storageKey: 'key',
        onNews: (item) => news.push(item),
      });
      return { session, close: session.open() };
    };
    const tabs = [openTab(), openTab()];
    const storedGame = () => restore(JSON.parse(stored.get('key')).save).value;
    const model = { game: storedGame(), moves: 0, finishes: 0, hints: 0, noteTaps: 0 };

    for (const { name, tab, guess } of script) {
      const { session, close } = tabs[tab];
      if (name === 'wake') wake();
      else if (name === 'reload') {
        close();
        tabs[tab] = openTab();
      } else if (name === 'note') {
        session.cycleNote(1);
        model.noteTaps++;
      } else if (name === 'retry' || name === 'restart') {
        session[name]();
        const { secret } = storedGame();
        expect(secret.join() === model.game.secret.join()).toBe(name === 'retry');
        Object.assign(model, { game: createGame({ rules, secret }), hints: 0, noteTaps: 0 });
      } else {
        session[name](guess);
        const next = { play, undo, giveUp }[name](model.game, guess);
        if (next.ok) {
          model.game = next.value;
          model.moves += Number(name === 'play');
          model.hints += Number(name === 'undo');
          model.finishes += Number(toView(model.game).status !== 'playing');
        }
      }
      const { source, hintsUsed, board } = tabs[tab].session.getState();
      expect(storedGame()).toEqual(model.game);
      expect(source.view).toEqual(toView(model.game));
      expect([hintsUsed, board.notes[1]]).toEqual([
        model.hints,
        [undefined, 'ruled-out', 'certain'][model.noteTaps % 3],
      ]);
      const count = (type) => news.filter((item) => item.type === type).length;
      expect([count('move'), count('finish')]).toEqual([model.moves, model.finishes]);
    }
    endings += model.finishes;
  };
  fc.assert(fc.property(steps(names, { tab: fc.nat(1) }), holds), { seed: 1, numRuns: 150 });
  expect(endings).toBeGreaterThan(200);
});

test('with a slow and failing host, no move or draft is lost and each game finishes once', async () => {
  const names = [
    'play',
    'play',
    'play',
    'undo',
    'giveUp',
    'restart',
    'answer',
    'answer',
    'answer',
    'answer',
    'reload',
  ];
  const fates = ['works', 'works', 'never-arrives', 'reply-lost', 'refused'];
  let endings = 0;
  const holds = async (script) => {
    stubBrowser();
    const server = { id: 0, game: createGame({ rules, seed: '0' }) };
    const finished = [];
    const expectedFinishes = [];
    let requests, session, announced;

    const request = (change, isPlay) =>
      new Promise((resolve, reject) => requests.push({ change, isPlay, resolve, reject }));
    const host = {
      blankView: blankView(rules),
      movesOf: guessesIn,
      handlers: () => ({
        onPlay: (move) => request(() => play(server.game, move), true),
        onUndo: () => request(() => undo(server.game)),
        onGiveUp: () => request(() => giveUp(server.game)),
        onRestart: () =>
          request(() => ({ ok: true, value: createGame({ rules, seed: `${++server.id}` }) })),
      }),
    };
    const showServer = () =>
      session.showHost(host, { view: toView(server.game), gameId: server.id });

    function load() {
      requests = [];
      announced = [];
      session = createMastermindSession({
        source: controlledSource(host, { view: null }),
        storageKey: 'key',
        onNews(news) {
          if (news.type === 'finish') finished.push(server.id);
          if (news.type === 'move') announced.push(news.move);
        },
      });
      showServer();
      expect(announced).toEqual([]);
    }

    async function answer({ change, isPlay, resolve, reject }, fate) {
      const [typed, id, { guesses }] = [session.getState().board.draft, server.id, server.game];
      const result =
        fate === 'works' || fate === 'reply-lost'
          ? change()
          : { ok: false, error: { code: 'closed' } };
      if (result.ok) server.game = result.value;
      if (result.ok && toView(server.game).status !== 'playing') expectedFinishes.push(server.id);
      announced = [];
      if (fate === 'works' || fate === 'refused') resolve(result);
      else reject(new Error(fate));
      await settled();
      showServer();
      expect(announced).toEqual(isPlay && result.ok ? [server.game.guesses.at(-1)] : []);
      // An undone guess returns to the row.
      const draft = guesses[server.game.guesses.length]?.join('') ?? typed;
      if (fate !== 'works' && id === server.id) expect(session.getState().board.draft).toBe(draft);
    }

    load();
    for (const { name, fate, guess } of script) {
      if (name === 'reload') load();
      else if (name === 'play') {
        session.fill(guess);
        session.submit();
      } else if (name !== 'answer') session[name]();
      else if (requests.length) await answer(requests.shift(), fate);
      expect(session.getState().source.view).toEqual(toView(server.game));
      expect(finished).toEqual(expectedFinishes);
      if (!requests.length) expect(session.getState().pending).toEqual([]);
    }
    endings += finished.length;
  };
  await fc.assert(fc.asyncProperty(steps(names, { fate: fc.constantFrom(...fates) }), holds), {
    seed: 1,
    numRuns: 150,
  });
  expect(endings).toBeGreaterThan(50);
});
