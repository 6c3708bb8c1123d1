// The hooks in plain Node, as under Ink, and through Fast Refresh.
import { createElement } from 'react';
import refresh from 'react-refresh/runtime';
import { afterAll, expect, test, vi } from 'vitest';
import { useBugBuster, useMastermind, usePuzzle, useSafari } from '.';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// It must be there before the renderer loads.
refresh.injectIntoGlobalHook(globalThis);
const { act, create } = await import('react-test-renderer');
afterAll(() => vi.unstubAllGlobals());

test.each([
  ['useMastermind', useMastermind, () => '11223'],
  ['usePuzzle', usePuzzle, ({ view }) => view.history[0].guess],
  ['useBugBuster', useBugBuster, ({ view }) => view.reachable[0]],
  ['useSafari', useSafari, () => 'watch'],
])('%s plays with no page, and keeps its game through an edit', async (name, useGame, moveIn) => {
  expect([globalThis.document, globalThis.addEventListener]).toEqual([undefined, undefined]);
  vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  let game;
  function edition(text) {
    function Game() {
      game = useGame();
      return text;
    }
    refresh.register(Game, name);
    return Game;
  }
  let page;
  await act(() => void (page = create(createElement(edition('before')))));
  while (game.waiting) await act(() => new Promise((resolve) => setTimeout(resolve, 10)));
  const opening = game.store.getState().view;
  await act(() => game.play(moveIn(game)));
  await act(() => game.end('Time is up.'));
  await vi.waitFor(() => expect(game.view.status).not.toBe('playing'));
  const { view } = game;

  edition('after');
  await act(() => void refresh.performReactRefresh());
  expect([page.toJSON(), game.view]).toEqual(['after', view]);
  expect(view).not.toEqual(opening);
  await act(() => page.unmount());
});
