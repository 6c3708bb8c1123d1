// A game in `localStorage`, through reloads and beside other tabs.
import { readFileSync } from 'node:fs';
import { presets } from '@games/core/bug-buster';
import { expect, test, vi } from 'vitest';
import { createBugBusterSession, localBugBuster } from '../../games/bug-buster';
import { createServer, movesIn, openGame, openPage, pass, played } from '../../testing/world';
import { passwordGame, SECRET, setUpWorld } from '../../testing/world';

setUpWorld();

const stored = (setting) => openGame({ ...passwordGame, ...setting });
const heard = ({ news }, type) => news.filter((item) => item.type === type);
const guess = (game, ...guesses) => guesses.forEach((text) => game.session.playText(text));
const refuse = () => {
  throw new DOMException('No', 'SecurityError');
};

/** The stored text before and after some guesses. */
function textsAround(...guesses) {
  const game = stored();
  const before = localStorage.key;
  guess(game, ...guesses);
  game.close();
  return [before, localStorage.key];
}

test('an envelope of version 1 opens whole', () => {
  localStorage.key = readFileSync(
    `${import.meta.dirname}/../../testing/fixtures/envelope.v1.json`,
    'utf8',
  );
  const game = stored();
  expect([game.moves(), game.state().board.notes[1]]).toEqual([2, 'ruled-out']);
  game.session.play(SECRET);
  expect(heard(game, 'finish')[0].hintsUsed).toBe(1);
});

test('Bug Buster resumes with no seed given', () => {
  function visit() {
    const source = localBugBuster(presets.classic);
    const session = createBugBusterSession({ source, storageKey: 'key' });
    return { session, close: session.open(), view: () => session.getState().source.view };
  }
  const first = visit();
  first.session.play(first.view().reachable[0]);
  first.close();
  expect([visit().view(), first.view().history.length]).toEqual([first.view(), 1]);
});

test('a game from other values is not resumed, nor lost by looking', () => {
  textsAround('12345');
  const other = stored({ rules: { ...passwordGame.rules, maxTurns: 4 } });
  expect(other.state().source.view.turnsLeft).toBe(4);
  other.close();
  expect(stored().moves()).toBe(1);
});

test('follows another tab, whose ending is not its own', () => {
  const [opening, ending] = textsAround('89734');
  localStorage.key = opening;
  const game = stored();
  localStorage.key = ending;
  game.page.fire('storage', { key: 'key' });
  expect([game.state().source.view.status, heard(game, 'finish')]).toEqual(['won', []]);
});

test.each(['{"version":1,"sa', '{"version":2}', 'null', ''])(
  '%j is told of and left alone',
  (text) => {
    localStorage.key = text;
    const game = stored();
    expect(game.state().saveUnreadable).toBe(true);
    guess(game, '12345');
    game.close();
    const again = stored();
    expect([again.moves(), again.state().saveUnreadable, localStorage.key]).toEqual([
      1,
      false,
      text,
    ]);
  },
);

test('unreadable text on a host’s store is left alone too', async () => {
  const server = createServer();
  server.accounts.A.key = '{"version":2}';
  const game = await played(0, { storage: server.storage });
  expect(game.state().saveUnreadable).toBe(true);
  expect(server.requests.filter((request) => request.startsWith('PUT'))).toEqual(['PUT key~']);
});

test.each([
  ['is told', (_, onChange) => onChange()],
  ['only types', (game) => game.session.put(1)],
])('a game moved on elsewhere is picked up by a page that %s', async (_, wake) => {
  const elsewhere = createServer();
  await played(2, { storage: elsewhere.storage });
  const server = createServer();
  const stop = vi.fn();
  const subscribe = vi.fn(() => stop);
  const game = await played(0, { storage: { ...server.storage, subscribe } });
  server.accounts.A.key = elsewhere.accounts.A.key;
  wake(game, subscribe.mock.lastCall[1]);
  await pass(1000);
  expect([game.moves(), movesIn(server.accounts.A.key)]).toEqual([2, 2]);
  game.close();
  expect(stop).toHaveBeenCalledTimes(subscribe.mock.calls.length);
});

test('a write to a similar key does not undo moves that could not be stored', () => {
  const game = stored();
  guess(game, '12345');
  localStorage.setItem = refuse;
  guess(game, '23456');
  game.page.fire('storage', { key: 'key:other' });
  expect([game.moves(), game.state().notSaved]).toEqual([2, 'failed']);
});

test('two games with one key on one page follow each other, and finish once', () => {
  const page = openPage({ gamesTalk: true });
  const games = [stored({ page }), stored({ page })];
  ['12345', '23456', '89734'].forEach((text, turn) => guess(games[turn % 2], text));
  expect(games.map((game) => game.moves())).toEqual([3, 3]);
  expect(games.flatMap((game) => heard(game, 'finish'))).toHaveLength(1);
});

test('a page from the back/forward cache shows what is stored now, and tells of no move', () => {
  const [opening, later] = textsAround('12345', '23456');
  localStorage.key = opening;
  const game = stored();
  game.session.setDraft('34');
  localStorage.key = later;
  game.page.fire('pageshow');
  expect([game.moves(), game.state().board.draft, heard(game, 'move')]).toEqual([2, '34', []]);
});

test('a stored origin is compared by its values', () => {
  const envelope = JSON.parse(textsAround('12345')[1]);
  const [rules, ...others] = JSON.parse(envelope.origin);
  const origin = JSON.stringify([Object.fromEntries(Object.entries(rules).reverse()), ...others]);
  localStorage.key = JSON.stringify({ ...envelope, origin });
  expect(stored().moves()).toBe(1);
});

test('the row being built is as it was left, gaps and all', () => {
  const game = stored();
  game.session.setDraft('1__45');
  game.close();
  expect(stored().state().board.draft).toBe('1__45');
});

test('a damaged hint costs only itself', () => {
  const envelope = JSON.parse(textsAround('12345')[1]);
  const coaching = { told: [], hint: { turn: 2, stage: 'x' } };
  localStorage.key = JSON.stringify({ ...envelope, coaching });
  const game = stored();
  expect([game.moves(), game.state().board.coaching]).toEqual([1, undefined]);
});

test('a blank game from an older tab does not hide the moves', () => {
  const game = stored();
  const { line, steps, edits, help, ...blank } = JSON.parse(localStorage.key);
  guess(game, '12345', '23456');
  localStorage.key = JSON.stringify(blank);
  game.page.fire('storage', { key: 'key' });
  expect([game.moves(), movesIn(localStorage.key)]).toEqual([2, 2]);
});
