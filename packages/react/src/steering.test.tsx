import * as bugs from '@games/core/bug-buster';
import { createGame, giveUp, play, presets, toView, undo } from '@games/core/mastermind';
import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react';
import { createRef, useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, describeError, Mastermind, useMastermind } from '.';
import { bugBusterEs } from './locales/es';
import { cell, field, guess, press, SECRET, show, status, NO_HELP } from './testing/play';

const root = () => document.querySelector('[data-game]');
const firstGuess = [1, 2, 3, 4, 5];
const bugGame = bugs.createGame({ seed: 'b' });
const miss = bugs
  .toView(bugGame)
  .reachable.find((pick) => bugs.toView(bugs.play(bugGame, pick).value).status === 'playing');

function Hosted({ Game, core, start, ...props }) {
  const [game, setGame] = useState(start);
  const keep = (next) => (next.ok && setGame(next.value), next);
  return (
    <Game
      view={core.toView(game)}
      onPlay={(move) => keep(core.play(game, move))}
      onGiveUp={() => keep(core.giveUp(game))}
      onUndo={() => keep(core.undo(game))}
      onRetry={() => setGame(start)}
      onRestart={() => setGame(start)}
      {...props}
    />
  );
}

const core = { play, giveUp, undo, toView };
const start = createGame({ secret: SECRET });
const mastermindModes = [
  ['local Mastermind', (props) => <Mastermind secret={SECRET} {...props} />],
  [
    'controlled Mastermind',
    (props) => <Hosted Game={Mastermind} core={core} start={start} {...props} />,
  ],
];

describe.each([
  ...mastermindModes.map((mode) => [...mode, firstGuess, [1], 'too-few']),
  [
    'local Bug Buster',
    (props) => <BugBuster seed="b" {...props} />,
    miss,
    { x: 1, y: 1 },
    'not-adjacent',
  ],
  [
    'controlled Bug Buster',
    (props) => <Hosted Game={BugBuster} core={bugs} start={bugGame} {...props} />,
    miss,
    { x: 1, y: 1 },
    'not-adjacent',
  ],
])('%s', (_, game, move, badMove, code) => {
  function steer(props) {
    const actionsRef = createRef();
    const heard = { onMove: vi.fn(), onRefuse: vi.fn(), onFinish: vi.fn() };
    show(game({ actionsRef, ...heard, ...props }));
    const { current: actions } = actionsRef;
    return { ...heard, run: (name, ...details) => act(() => actions[name](...details)) };
  }

  test('tells of moves and refusals', () => {
    const { run, onMove, onRefuse } = steer();
    run('play', badMove);
    expect(onRefuse).toHaveBeenCalledExactlyOnceWith({ error: expect.objectContaining({ code }) });
    expect(describeError(onRefuse.mock.calls[0][0].error)).toBe(status());
    run('play', move);
    expect(onMove).toHaveBeenCalledExactlyOnceWith({
      move,
      turn: 1,
      view: expect.objectContaining({ history: [expect.anything()] }),
    });
  });

  test('asks once before the player gives up', () => {
    const { run, onFinish } = steer({ allowGiveUp: true });
    const opening = status();
    ['More', 'Give up', 'Keep playing', 'Give up'].forEach(press);
    expect([status(), root().dataset.status]).toEqual(['Give up? It counts as a loss.', 'playing']);
    press('Yes, give up');
    expect(status()).toContain('You gave up.');
    expect(onFinish).toHaveBeenCalledExactlyOnceWith({
      view: expect.objectContaining({ status: 'lost', gaveUp: true }),
      hintsUsed: 0,
      help: NO_HELP,
    });
    expect(screen.queryByText('Give up')).toBeNull();
    run('retry');
    expect(status()).toBe(opening);
  });

  test('takes no moves when read-only, and shows no buttons unless asked', () => {
    const { run, onMove } = steer({ readOnly: true, allowGiveUp: true, allowUndo: true });
    run('play', move);
    expect(onMove).not.toHaveBeenCalled();
    expect(root().dataset.readonly).toBe('');
    expect(document.querySelector('[data-part=tools], [data-reachable]')).toBeNull();
  });
});

test.each(mastermindModes)(
  'the Undo button of %s takes back a guess, or says that it cannot',
  (_, game) => {
    show(game({ allowUndo: true }));
    guess('12345');
    ['More', 'Undo'].forEach(press);
    expect(status()).toBe('10 guesses remaining.');
    ['More', 'Undo'].forEach(press);
    expect(status()).toBe('There is no guess to take back.');
  },
);

test('actions read the present state, and outlast a change of game', () => {
  const { result, rerender } = renderHook((secret) => useMastermind({ secret }), {
    initialProps: SECRET,
  });
  const game = result.current;
  act(() => {
    [1, 2, 3].forEach(game.cycleNote);
    game.setDraft('89734');
    game.submit();
  });
  expect([Object.keys(result.current.notes), result.current.view.status]).toEqual([
    ['1', '2', '3'],
    'won',
  ]);
  rerender(firstGuess);
  act(() => game.play('1 2 3 4 5'));
  expect(result.current.view).toMatchObject({ status: 'won', secret: firstGuess });
});

test('a callback sees the render that shows its news', () => {
  const seen = [];
  const { result } = renderHook(() => {
    const game = useMastermind({ secret: SECRET, onFinish: () => seen.push(game.view.status) });
    return game;
  });
  act(() => result.current.play(SECRET));
  expect(seen).toEqual(['won']);
});

describe('a host', () => {
  const one = play(start, firstGuess).value;
  const two = play(one, [2, 3, 4, 5, 6]).value;
  const hosted = (view, props) => <Mastermind view={view} onPlay={vi.fn()} {...props} />;

  test.each([Mastermind, BugBuster])(
    'that is still loading shows a board that takes no moves',
    (Game) => {
      const [actionsRef, onPlay, onFinish] = [createRef(), vi.fn(), vi.fn()];
      const { rerender } = show(<Game view={null} {...{ actionsRef, onPlay, onFinish }} />);
      if (Game === Mastermind) guess('12345');
      else fireEvent.click(cell(miss));
      act(() => actionsRef.current.giveUp());
      expect([status(), root().dataset.waiting]).toEqual(['Waiting for the game…', '']);
      const ended =
        Game === Mastermind ? toView(giveUp(one).value) : bugs.toView(bugs.giveUp(bugGame).value);
      rerender(<Game view={ended} onMove={onPlay} {...{ onPlay, onFinish }} />);
      expect(root().dataset.status).toBe('lost');
      expect([onPlay.mock.calls, onFinish.mock.calls]).toEqual([[], []]);
    },
  );

  test('never has an old view rendered beside new props', () => {
    const stale = [];
    const { rerender } = renderHook(
      (view) => stale.push(useMastermind({ view }).view.turnsLeft !== view.turnsLeft),
      { initialProps: toView(two) },
    );
    rerender(toView(start));
    expect(stale).not.toContain(true);
  });

  test('that ends the game replaces a refusal with the ending, and no review of nothing', async () => {
    const { rerender } = show(hosted(toView(start), { coach: true }));
    await screen.findByText('Hint');
    guess('12');
    rerender(hosted({ ...toView(start), status: 'lost', secret: SECRET }, { coach: true }));
    expect(status()).toContain('The password was 8 9 7 3 4.');
    expect(screen.queryByText('Review')).toBeNull();
  });

  test('keeps notes and hints over a reload with storageKey and gameId, and adds to its own count', () => {
    const visit = (gameId) => {
      const page = renderHook(
        (view) => useMastermind({ view, gameId, storageKey: 'k', hintsUsed: 2 }),
        { initialProps: null },
      );
      page.rerender(toView(one));
      return page;
    };
    const { result, unmount } = visit('a');
    act(() => (result.current.cycleNote(7), result.current.recordHint()));
    unmount();
    expect(visit('b').result.current).toMatchObject({ notes: {}, hintsUsed: 2 });
    expect(visit('a').result.current).toMatchObject({ notes: { 7: 'ruled-out' }, hintsUsed: 3 });
  });

  test('is warned of an action with no handler', async () => {
    const warnings = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const actionsRef = createRef();
    show(hosted(toView(one), { actionsRef }));
    act(() => actionsRef.current.giveUp());
    await waitFor(() => expect(warnings.mock.lastCall[0]).toContain('giveUp() needs onGiveUp'));
    act(() => actionsRef.current.end('Time is up.'));
    await waitFor(() => expect(warnings.mock.lastCall[0]).toContain('Call end from @games/core'));
  });

  test('that gives no onPlay gets a read-only game, with no dead keys', () => {
    show(<Mastermind view={toView(one)} />);
    expect([root().dataset.readonly, field().readOnly]).toEqual(['', true]);
    expect(root().querySelector('[data-part="keypad"], [data-action="submit"]')).toBeNull();
  });
});

test.each([
  [{ code: 'empty' }, { rules: presets.classic }, 'Enter 4 colours'],
  [{ code: 'repeated', symbol: 2 }, { symbols: ['🍎', '🍋'] }, '🍋 is repeated'],
  [{ code: 'must-move' }, { messages: bugBusterEs }, 'nunca se queda quieto'],
  [{ code: 'contradiction', turns: [1, 3] }, {}, 'Rows 1 and 3 conflict'],
  [{ code: 'newer-version', version: 9 }, {}, 'newer version'],
  [{ code: 'invalid-rules', message: 'length must be 2.' }, {}, 'length must be 2.'],
  [{ code: 'constructor' }, {}, 'That move was refused.'],
])('describeError words %j', (error, options, words) => {
  expect(describeError(error, options)).toContain(words);
});
