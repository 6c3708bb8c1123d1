import { createGame, play, toView } from '@games/core/bug-buster';
import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { BugBuster, useBugBuster } from '..';
import { cell, press, show, status, swat } from '../testing/play';

const middle = { x: 3, y: 3 };
const landing = toView(play(createGame({ seed: 'b' }), middle).value).bug;
const miss = { x: landing.x === 2 ? 4 : 2, y: 2 };

test('the cell lights up, and only then the bug hops', async () => {
  show(<BugBuster seed="b" />);
  fireEvent.click(cell(miss));
  fireEvent.click(cell(miss));
  expect(cell(miss).dataset.lit).toBe('');
  expect(cell(middle).dataset.bug).toBe('alive');
  await waitFor(() => expect(status()).toContain('4 moves remaining.'));
  expect(cell(landing).dataset.bug).toBe('alive');
  expect(document.querySelector('[data-score]').textContent).toBe('80');
});

test('refusals have their own messages and cost nothing', async () => {
  show(<BugBuster seed="b" />);
  fireEvent.click(document.querySelector('[data-part=board]'));
  expect(status()).toContain('outside the grid');
  await swat({ x: 1, y: 1 });
  expect(status()).toContain('not next to the bug');
  await swat(landing);
  expect(status()).toContain('scored 100');
});

test('any click that is off the grid and on no control is refused, once', async () => {
  const onRefuse = vi.fn();
  show(<BugBuster seed="b" onRefuse={onRefuse} />);
  const blanks = ['.games-lawn', '.games-garden-sheet', '[role=status]', '[data-part=board]'];
  for (const blank of blanks) fireEvent.click(document.querySelector(blank));
  expect(onRefuse.mock.calls.map(([{ error }]) => error.code)).toEqual(
    blanks.map(() => 'outside-grid'),
  );
  press('How to play');
  await waitFor(() => fireEvent.click(document.querySelector('.games-sheet p')));
  expect(document.querySelector('.games-open-help')).not.toBeNull();
  expect(onRefuse).toHaveBeenCalledTimes(blanks.length);
});

test("shows the host's pictures, and the happy bug ends a lost game", async () => {
  const [onExit, onFinish] = [vi.fn(), vi.fn()];
  const images = { alive: 'bug.gif', winning: 'bug_win.gif', killed: 'bug_die.gif' };
  const picture = () => document.querySelector('[data-bug] img').getAttribute('src');
  show(<BugBuster seed="b" rules={{ maxTurns: 1 }} {...{ images, onExit, onFinish }} />);
  expect(picture()).toBe('bug.gif');
  await swat(miss, miss);
  expect(picture()).toBe('bug_win.gif');
  expect(onExit).not.toHaveBeenCalled();
  await swat(landing, landing);
  expect([onExit.mock.calls.length, onFinish.mock.calls.length]).toEqual([1, 1]);
  press('Play again');
  expect(picture()).toBe('bug.gif');
});

test('the grid is one tab stop, moved through by keys', async () => {
  show(<BugBuster />);
  await userEvent.tab();
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'How to play' }));
  for (const [keys, x, y] of [
    ['{Tab}', 3, 3],
    ['{ArrowRight}{ArrowRight}', 4, 3],
    ['{ArrowUp}', 4, 2],
    ['{Home}', 1, 2],
    ['{Control>}{End}{/Control}', 4, 4],
    ['{PageUp}{ArrowLeft}{ArrowDown}', 3, 2],
  ]) {
    await userEvent.keyboard(keys);
    expect(document.activeElement).toBe(cell({ x, y }));
  }
  await userEvent.tab();
  expect(document.activeElement).toBe(screen.getByRole('button', { name: /^New here/ }));
  await userEvent.tab();
  expect(document.activeElement).toBe(document.body);
});

test('showClick returns the cell and lights it briefly', async () => {
  const { result } = renderHook(() => useBugBuster());
  act(() => void expect(result.current.showClick(miss)).toBe(miss));
  expect(result.current.getCellProps(miss)['data-lit']).toBe('');
  await waitFor(() => expect(result.current.getCellProps(miss)['data-lit']).toBeUndefined());
  expect(result.current.view.turnsLeft).toBe(5);
});
