// What a program can do to a game, whether the session or a host owns it.
import * as bugs from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import { readProgress } from '@games/core/progress';
import { solvePuzzle } from '@games/core/puzzle';
import * as safari from '@games/core/safari';
import { describe, expect, test } from 'vitest';
import { controlledSource, helpOf } from '.';
import { createBugBusterSession, localBugBuster } from './games/bug-buster';
import { createMastermindSession, localMastermind } from './games/mastermind';
import { createPuzzleSession, localPuzzle } from './games/puzzle';
import { createSafariSession, localSafari } from './games/safari';
import { pass, SECRET, setUpWorld } from './testing/world';

setUpWorld();

const NO_HELP = { hints: 0, undos: 0, wrongAnswers: 0 };
const GUESS = [1, 2, 3, 4, 5];
const start = mastermind.createGame({ secret: SECRET });
const { rules } = start;
const garden = bugs.createGame({ seed: 'b' });
const miss = bugs
  .toView(garden)
  .reachable.find((pick) => bugs.toView(bugs.play(garden, pick).value).status === 'playing');

function open(create, source, storageKey) {
  const news = [];
  const session = create({ source, storageKey, onNews: (item) => news.push(item) }, {});
  return {
    session,
    close: session.open(),
    state: session.getState,
    view: () => session.getState().source.view,
    heard: (type) => news.filter((item) => item.type === type),
    run: (name, ...details) => session[name](...details),
  };
}

/** A host that keeps a game with core, and shows its view after each action. */
function hosted(create, core, first, overrides) {
  let game = first;
  const keep = (next) => (next.ok && (game = next.value), next);
  const handlers = {
    onPlay: (move) => keep(core.play(game, move)),
    onGiveUp: () => keep(core.giveUp(game)),
    onUndo: () => keep(core.undo(game)),
    onRetry: () => void (game = first),
    onRestart: () => void (game = first),
    ...overrides,
  };
  const host = {
    handlers: () => handlers,
    blankView: core.toView(first),
    movesOf: ({ history }) => history.map((turn) => turn.guess ?? turn.pick),
  };
  const opened = open(create, controlledSource(host, { view: core.toView(game) }));
  const show = (view, gameId) => opened.session.showHost(host, { view, gameId });
  function run(...action) {
    opened.run(...action);
    show(core.toView(game));
  }
  return { ...opened, show, run };
}

const ownMastermind = () =>
  open(createMastermindSession, localMastermind({ rules, secret: SECRET }));
const hostedMastermind = (handlers) => hosted(createMastermindSession, mastermind, start, handlers);

describe.each([
  ['local Mastermind', ownMastermind, GUESS],
  ['controlled Mastermind', hostedMastermind, GUESS],
  ['local Bug Buster', () => open(createBugBusterSession, localBugBuster(garden.rules, 'b')), miss],
  ['controlled Bug Buster', () => hosted(createBugBusterSession, bugs, garden), miss],
])('%s', (_, begin, move) => {
  test('is ended by a countdown, once, even in the middle of a move', () => {
    const { run, heard } = begin();
    run('play', move);
    ['giveUp', 'giveUp'].forEach((name) => run(name));
    const view = expect.objectContaining({ status: 'lost', gaveUp: true });
    expect(heard('finish')).toEqual([{ type: 'finish', view, hintsUsed: 0, help: NO_HELP }]);
    expect(heard('refuse')).toEqual([]);
  });

  test.each(['retry', 'restart'])('%s starts a game that can finish again', (name) => {
    const { run, heard, view } = begin();
    const { status, turnsLeft, history } = view();
    for (const games of [1, 2]) {
      run('giveUp');
      expect(heard('finish')).toHaveLength(games);
      run(name);
      expect(view()).toMatchObject({ status, turnsLeft, history });
    }
  });
});

describe('end(reason)', () => {
  const lockRules = mastermind.parseRules({ length: 2, max: 3 }).value;
  const clues = [{ guess: [1, 2], exact: 0, misplaced: 2 }];
  const lock = () =>
    localPuzzle({
      rules: lockRules,
      origin: ['puzzle'],
      fetch: async () => solvePuzzle({ rules: lockRules, history: clues }),
    });

  test.each([
    ['Mastermind', createMastermindSession, () => localMastermind({ rules })],
    ['a lock that is still being made', createPuzzleSession, lock],
    ['Bug Buster', createBugBusterSession, () => localBugBuster(garden.rules)],
    ['a safari', createSafariSession, () => localSafari(safari.createGame({ seed: '' }).rules)],
  ])('ends %s once, and outlasts a reload', async (_, create, source) => {
    const game = open(create, source(), 'key');
    game.run('end', 'Time is up.');
    game.run('end', 'A rival won.');
    game.run('giveUp');
    await pass(1000);
    game.close();
    const again = open(create, source(), 'key');
    await pass(1000);

    const view = game.view();
    expect(view).toMatchObject({ status: 'lost', endReason: 'Time is up.' });
    expect(view).not.toHaveProperty('gaveUp');
    expect([game.heard('finish'), game.heard('refuse')]).toMatchObject([[{ view }], []]);
    expect([again.view(), again.heard('finish')]).toEqual([view, []]);
    expect(readProgress(localStorage.getItem('key')).value.view).toEqual(view);
    again.run('retry');
    expect(again.view().status).toBe('playing');
  });

  test('throws at the call for a reason that cannot be shown, and the game goes on', () => {
    const { run, view } = ownMastermind();
    expect(() => run('end', ' ')).toThrow('not blank');
    run('play', SECRET);
    expect(view().status).toBe('won');
  });

  test('is not offered where a host owns the game, which ends it with core', () => {
    const { run, show, view, heard } = hostedMastermind();
    run('end', 'Time is up.');
    expect([view().status, heard('not-offered')[0].command]).toEqual(['playing', 'end']);
    show(mastermind.toView(mastermind.end(start, 'Time is up.').value));
    expect(heard('finish')).toMatchObject([{ view: { endReason: 'Time is up.' } }]);
  });
});

test.each([
  ['local', ownMastermind],
  ['controlled', hostedMastermind],
])('undo in %s Mastermind keeps the notes, and counts as a hint', (_, begin) => {
  const { run, state, view, heard } = begin();
  run('play', GUESS);
  run('cycleNote', 1);
  run('undo');
  expect([view().turnsLeft, state().board.notes]).toEqual([10, { 1: 'ruled-out' }]);
  run('undo');
  expect(state().error).toEqual({ code: 'nothing-to-undo' });
  run('play', SECRET);
  expect([heard('finish')[0].hintsUsed, helpOf(state()).undos]).toEqual([1, 1]);
});

test('retry keeps the password and restart changes it', () => {
  const { run, view } = open(createMastermindSession, localMastermind({ rules }));
  const [first, second, third] = ['retry', 'restart', 'retry'].map((next) => {
    run('giveUp');
    const { secret } = view();
    run(next);
    return secret.join('');
  });
  expect([second === first, third === first]).toEqual([true, false]);
});

test('the coach’s overlay is not stored, and goes with its game', () => {
  const { run, state } = open(createMastermindSession, localMastermind({ rules }), 'key');
  const stored = localStorage.getItem('key');
  run('showOverlay', { lit: [1] });
  expect([state().board.overlay, localStorage.getItem('key')]).toEqual([{ lit: [1] }, stored]);
  run('restart');
  expect(state().board.overlay).toBeUndefined();
});

describe('a host', () => {
  const one = mastermind.play(start, GUESS).value;
  const two = mastermind.toView(mastermind.play(one, [2, 3, 4, 5, 6]).value);
  const reversed = (value) =>
    JSON.parse(JSON.stringify(value), (_, field) =>
      field.constructor === Object ? Object.fromEntries(Object.entries(field).reverse()) : field,
    );

  test.each([
    ['a shorter history', mastermind.toView(one)],
    ['its keys in another order', reversed(two)],
    ['no view for a moment', null],
  ])('that passes %s is still in the same game', (_, view) => {
    const { session, show, state } = hostedMastermind();
    show(two);
    session.cycleNote(1);
    session.recordHint();
    [view, two].forEach((next) => show(next));
    expect(state()).toMatchObject({ board: { notes: { 1: 'ruled-out' } }, hintsUsed: 1 });
  });

  test('clears the draft and the refusal with a new gameId', () => {
    const { session, show, state, view } = hostedMastermind();
    show(view(), 1);
    session.setDraft('12');
    session.submit();
    expect(state().error.code).toBe('too-few');
    show(view(), 2);
    expect([state().error, state().board.draft]).toEqual([undefined, '']);
  });

  test('can end the game while a move is pending, whose late failure is then moot', async () => {
    let fail;
    const onPlay = () => new Promise((_, reject) => (fail = reject));
    const { run, state, view } = hostedMastermind({ onPlay });
    run('play', GUESS);
    run('giveUp');
    fail(new Error('offline'));
    await pass(0);
    expect([view().gaveUp, state().error]).toEqual([true, undefined]);
  });
});
