import { createGame, play, toView } from '@games/core/mastermind';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { BugBuster, Mastermind } from '.';
import { field, guess, press, SECRET, show, status } from './testing/play';

describe('as a guest', () => {
  test('takes no keys, focus or storage', () => {
    const listeners = [
      vi.spyOn(window, 'addEventListener'),
      vi.spyOn(document, 'addEventListener'),
    ];
    show(
      <>
        <Mastermind />
        <BugBuster />
      </>,
    );
    expect(document.activeElement).toBe(document.body);
    guess('11111');
    expect(
      listeners.flatMap((spy) => spy.mock.calls).filter(([type]) => type.startsWith('key')),
    ).toEqual([]);
    expect(localStorage.length).toBe(0);
  });

  test('renders whole boards on the server, the same each time, and hydrates them', async () => {
    const page = (
      <>
        <Mastermind />
        <Mastermind />
        <BugBuster />
      </>
    );
    const host = document.body.appendChild(document.createElement('div'));
    host.innerHTML = renderToString(page);
    expect(renderToString(page)).toBe(renderToString(page));
    expect(host.querySelectorAll('[data-turn]')).toHaveLength(20);
    expect(host.querySelectorAll('[data-x]')).toHaveLength(16);
    const onRecoverableError = vi.fn();
    const root = await act(() => hydrateRoot(host, page, { onRecoverableError }));
    await userEvent.type(screen.getAllByRole('textbox')[0], '11111{Enter}');
    expect(screen.getAllByRole('listitem')).toHaveLength(1);
    expect(onRecoverableError).not.toHaveBeenCalled();
    expect(host.querySelector('[id]')).toBeNull();
    act(() => root.unmount());
    host.remove();
  });

  test("never submits the host's form", async () => {
    const onSubmit = vi.fn();
    show(
      <form onSubmit={onSubmit}>
        <Mastermind secret={SECRET} />
        <BugBuster />
      </form>,
    );
    await userEvent.type(field(), '12345{Enter}');
    expect(screen.getAllByRole('listitem')).toHaveLength(1);
    expect(document.querySelector('form form, button:not([type=button])')).toBeNull();
    expect(onSubmit).not.toHaveBeenCalled();
  });

  test('inline rules keep the game, and changed values start another', () => {
    const game = (maxTurns) => <Mastermind rules={{ maxTurns }} secret={[...SECRET]} />;
    const { rerender } = show(game(5));
    guess('12345');
    rerender(game(5));
    expect(status()).toContain('4 guesses remaining');
    rerender(game(7));
    expect(status()).toBe('7 guesses remaining.');
  });

  test('a seed fixes every game of a run, and with none each mount deals its own', () => {
    const run = (seed) => {
      const { unmount } = show(<Mastermind rules={{ maxTurns: 1 }} seed={seed} />);
      const endings = [1, 2, 3].map(() => {
        guess('11111');
        const ending = status();
        press('Yes');
        return ending.slice(-10, -1);
      });
      unmount();
      return endings;
    };
    expect(run('a')).toMatchInlineSnapshot(`
      [
        "9 6 3 5 2",
        "3 1 8 9 2",
        "8 1 4 2 5",
      ]
    `);
    expect(run()).not.toEqual(run());
  });
});

describe('controlled', () => {
  const start = createGame({ secret: SECRET });

  test('takes no second move while one is pending, and keeps the draft if it fails', async () => {
    let fail;
    const onPlay = vi.fn(() => new Promise((_, reject) => (fail = reject)));
    show(<Mastermind view={toView(start)} onPlay={onPlay} />);
    guess('12345', '12345');
    expect(onPlay).toHaveBeenCalledExactlyOnceWith([1, 2, 3, 4, 5], { turn: 1 });
    expect(document.querySelector('[data-game][data-pending]')).not.toBeNull();
    await act(async () => fail(new Error('offline')));
    expect([status(), field().value]).toEqual([
      'That move did not get through. Please try again.',
      '12345',
    ]);
    press('Guess');
    expect(onPlay).toHaveBeenCalledTimes(2);
  });

  test.each([
    [{ code: 'repeated', symbol: 4 }, '4 is repeated. Use each digit once.'],
    [{ code: 'closed', message: '<b>Closed</b>' }, '<b>Closed</b>'],
    [{ code: 'closed' }, 'That move was refused.'],
  ])("shows the host's refusal %j", (error, text) => {
    show(<Mastermind view={toView(start)} onPlay={() => ({ ok: false, error })} />);
    guess('12345');
    expect(status()).toBe(text);
  });

  test('shows a refusal that comes with a newer view, until the next move', async () => {
    let answer;
    const onPlay = () => new Promise((resolve) => (answer = resolve));
    const game = (state) => <Mastermind view={toView(state)} onPlay={onPlay} />;
    const { rerender } = show(game(start));
    const second = play(start, [1, 2, 3, 4, 5]).value;
    guess('56789');
    await act(async () => {
      rerender(game(second));
      answer({ ok: false, error: { code: 'late', message: 'Too late.' } });
    });
    expect([status(), field().value]).toEqual(['Too late.', '56789']);
    rerender(game(play(second, [2, 3, 4, 5, 6]).value));
    expect(status()).toContain('8 guesses remaining');
  });

  test('onFinish fires once a game, and not for one that mounts finished', () => {
    const onFinish = vi.fn();
    const won = play(start, SECRET).value;
    const game = (state) => (
      <Mastermind view={toView(state)} onPlay={vi.fn()} onFinish={onFinish} />
    );
    const { rerender } = show(game(won));
    expect(screen.getByRole('button').ariaLabel).toBe('How to play');
    [start, won, won].forEach((state) => rerender(game(state)));
    expect(onFinish).toHaveBeenCalledOnce();
  });
});
