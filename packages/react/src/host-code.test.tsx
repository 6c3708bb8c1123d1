// A callback is the host's own code: it may throw, start the next move or run while the game is hidden.
import { createGame, play, toView } from '@games/core/mastermind';
import { act, screen, waitFor } from '@testing-library/react';
import { createRef, Suspense, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle } from '.';
import { field, guess, SECRET, show, status } from './testing/play';

const root = () => document.querySelector('[data-game]');
const fail = () => {
  throw new Error('gtag is not defined');
};

test.each([Mastermind, MastermindPuzzle, BugBuster, BugBusterSafari])(
  'with onPlay, an undefined view waits',
  (Game) => {
    show(<Game view={undefined} onPlay={vi.fn()} allowGiveUp />);
    expect([root().dataset.waiting, status()]).toEqual(['', expect.stringMatching(/^Waiting/)]);
  },
);

test('a callback that throws is reported, and stops neither play nor another callback', () => {
  const reportError = vi.fn();
  vi.stubGlobal('reportError', reportError);
  const onFinish = vi.fn(fail);
  show(<Mastermind secret={SECRET} onMove={fail} onRefuse={fail} onFinish={onFinish} />);
  guess('1', '12345', '89734');
  expect([root().dataset.status, onFinish.mock.calls.length]).toEqual(['won', 1]);
  expect(reportError.mock.calls.map(([error]) => error.message)).toEqual(
    Array(4).fill('gtag is not defined'),
  );
});

test('an onPlay that throws is like one that rejects', async () => {
  const view = toView(createGame({ secret: SECRET }));
  const told = [];
  for (const onPlay of [fail, async () => fail()]) {
    const page = show(<Mastermind view={view} onPlay={onPlay} />);
    await act(async () => guess('12345'));
    told.push([status(), field().value, screen.getByRole('status').dataset.error]);
    page.unmount();
  }
  expect(told).toEqual([told[1], [expect.any(String), '12345', 'failed']]);
});

function Hosted(props) {
  const deal = () => createGame({ secret: SECRET });
  const [game, setGame] = useState(deal);
  const onPlay = (move) => setGame((last) => play(last, move).value);
  return (
    <Mastermind view={toView(game)} onPlay={onPlay} onRestart={() => setGame(deal)} {...props} />
  );
}

test.each([
  ['its own', (props) => <Mastermind {...props} />],
  ['a host’s', Hosted],
])('callbacks play 120 moves of %s game', async (_, Game) => {
  const actionsRef = createRef();
  let moves = 0;
  const next = () => moves < 120 && actionsRef.current.play('11111');
  function onMove({ view }) {
    moves++;
    if (view.status === 'playing') next();
  }
  const onFinish = vi.fn(() => actionsRef.current.restart());
  show(<Game actionsRef={actionsRef} onMove={onMove} onFinish={onFinish} />);
  for (let games = 1; games <= 12; games++) {
    act(next);
    await waitFor(() => expect(onFinish).toHaveBeenCalledTimes(games), { interval: 1 });
  }
  expect([moves, root().dataset.status]).toEqual([120, 'playing']);
});

test('one chain of callbacks plays on through many games', async () => {
  const actionsRef = createRef();
  let games = 0;
  const next = () => actionsRef.current.play('11111');
  function onFinish() {
    if (++games === 12) return;
    actionsRef.current.restart();
    next();
  }
  const onMove = ({ view }) => view.status === 'playing' && next();
  show(<Mastermind actionsRef={actionsRef} onMove={onMove} onFinish={onFinish} />);
  act(next);
  await waitFor(() => expect(games).toBe(12));
  expect(root().dataset.status).toBe('lost');
});

test.each(['object', 'function'])(
  'an action counts while a sibling is suspended, through a ref that is an %s',
  async (kind) => {
    const actions = createRef();
    const actionsRef = kind === 'object' ? actions : (given) => void (actions.current = given);
    const onFinish = vi.fn();
    const never = new Promise(() => undefined);
    function Sibling({ waits }) {
      if (waits) throw never;
    }
    const page = (waits) => (
      <Suspense>
        <Mastermind actionsRef={actionsRef} onFinish={onFinish} storageKey="game" />
        <Sibling waits={waits} />
      </Suspense>
    );
    const { rerender, unmount } = show(page(false));
    await act(async () => rerender(page(true)));
    expect(root().style.display).toBe('none');
    act(() => actions.current.giveUp());
    expect(onFinish).toHaveBeenCalledOnce();
    expect(localStorage.getItem('game')).toContain('gaveUp');
    await act(async () => rerender(page(false)));
    expect(root().dataset.status).toBe('lost');
    unmount();
    expect(actions.current).toBeNull();
  },
);
