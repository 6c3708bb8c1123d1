import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, Mastermind } from '.';
import { cell, field, guess, press, SECRET, show, status, swat, NO_HELP } from './testing/play';

const start = bugBuster.createGame({ seed: 'b' });
const middle = { x: 3, y: 3 };
const landing = bugBuster.toView(bugBuster.play(start, middle).value).bug;
const miss = { x: landing.x === 2 ? 4 : 2, y: 2 };
const caught = bugBuster.play(start, landing).value;

function Host({ onPlay, ...props }) {
  const [game, setGame] = useState(start);
  return (
    <BugBuster
      view={bugBuster.toView(game)}
      onPlay={(pick, context) => {
        onPlay?.(pick, context);
        setGame(bugBuster.play(game, pick).value);
      }}
      onRestart={() => setGame(start)}
      {...props}
    />
  );
}

describe('controlled Bug Buster', () => {
  test('tells the host at once, and hops when the light has gone', async () => {
    const onPlay = vi.fn();
    show(<Host onPlay={onPlay} />);
    fireEvent.click(cell(miss));
    fireEvent.click(cell(miss));
    expect(onPlay).toHaveBeenCalledExactlyOnceWith(miss, { turn: 1 });
    expect([cell(miss).dataset.lit, cell(middle).dataset.bug]).toEqual(['', 'alive']);
    await waitFor(() => expect(status()).toContain('4 moves remaining.'));
    expect(cell(landing).dataset.bug).toBe('alive');
  });

  test('refuses a pick out of reach without asking the host', () => {
    const onPlay = vi.fn();
    show(<Host onPlay={onPlay} />);
    fireEvent.click(cell({ x: 1, y: 1 }));
    expect(status()).toContain('not next to the bug');
    expect(onPlay).not.toHaveBeenCalled();
  });

  test('waits for a slow host, and can try again when it fails', async () => {
    let fail;
    const onPlay = vi.fn(() => new Promise((_, reject) => (fail = reject)));
    show(<BugBuster view={bugBuster.toView(start)} onPlay={onPlay} />);
    await swat(miss, miss);
    expect([status(), onPlay.mock.calls.length]).toEqual(['Checking…', 1]);
    await act(async () => fail(new Error('offline')));
    expect(status()).toContain('did not get through');
    await swat(miss);
    expect(onPlay).toHaveBeenCalledTimes(2);
  });

  test('finishes once a game, after the hop, and plays again through onRestart', async () => {
    const onFinish = vi.fn();
    show(<Host onFinish={onFinish} />);
    for (const games of [1, 2]) {
      fireEvent.click(cell(landing));
      expect(onFinish).toHaveBeenCalledTimes(games - 1);
      await waitFor(() => expect(onFinish).toHaveBeenCalledTimes(games));
      expect(onFinish).toHaveBeenLastCalledWith({
        view: bugBuster.toView(caught),
        hintsUsed: 0,
        help: NO_HELP,
      });
      await screen.findByText('Play again');
      press('Play again');
      expect(status()).toContain('Where will it hop?');
    }
  });

  test('offers no further game without onRestart', () => {
    show(<BugBuster view={bugBuster.toView(caught)} onPlay={vi.fn()} />);
    expect(status()).toContain('scored 100');
    expect(screen.queryByText('Play again')).toBeNull();
  });
});

describe('onRestart', () => {
  const fresh = mastermind.createGame({ secret: SECRET });
  const won = mastermind.play(fresh, SECRET).value;
  const game = (state, onRestart) => (
    <Mastermind view={mastermind.toView(state)} onPlay={vi.fn()} onRestart={onRestart} />
  );

  test('is called with nothing, and the board waits for the view', () => {
    const onRestart = vi.fn();
    const { rerender } = show(game(won, onRestart));
    press('Yes');
    expect(onRestart).toHaveBeenCalledExactlyOnceWith();
    expect(status()).toContain('The treasure is yours');
    rerender(game(fresh, onRestart));
    expect([status(), field().value]).toEqual(['10 guesses remaining.', '']);
  });

  test('is called once while its promise is pending, and a rejection can be retried', async () => {
    let fail;
    const onRestart = vi.fn(() => new Promise((_, reject) => (fail = reject)));
    show(game(won, onRestart));
    ['Yes', 'Yes'].forEach(press);
    expect([status(), onRestart.mock.calls.length]).toEqual(['Checking…', 1]);
    await act(async () => fail(new Error('offline')));
    expect(status()).toContain('did not get through');
    press('Yes');
    expect(onRestart).toHaveBeenCalledTimes(2);
  });

  test('starts a clean game: the next ending has no notes or goodbye from the last', () => {
    const { rerender } = show(game(fresh, vi.fn()));
    ['Notes', '1'].forEach(press);
    rerender(game(won, vi.fn()));
    press('No');
    rerender(game(fresh, vi.fn()));
    expect(document.querySelector('[data-note]')).toBeNull();
    expect(status()).toBe('10 guesses remaining.');
  });

  test('is not called by a local game', () => {
    const onRestart = vi.fn();
    show(<Mastermind secret={SECRET} onRestart={onRestart} />);
    guess('89734');
    press('Yes');
    expect([status(), onRestart.mock.calls.length]).toEqual(['10 guesses remaining.', 0]);
  });
});
