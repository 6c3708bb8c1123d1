import { readProgress } from '@games/core/progress';
import { createGame, giveUp, play, solvePuzzle, toView } from '@games/core/puzzle';
import { act, screen, waitFor } from '@testing-library/react';
import { createRef, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Mastermind, MastermindPuzzle } from '..';
import { field, guess, press, SECRET, show, status, takeHint } from '../testing/play';
import * as client from '../coach/client';

const clue = (text, exact, misplaced) => ({ guess: [...text].map(Number), exact, misplaced });
const clues = [
  clue('682', 1, 0),
  clue('614', 0, 1),
  clue('206', 0, 2),
  clue('738', 0, 0),
  clue('780', 0, 1),
];
const dealt = () => waitFor(() => expect(status()).toContain('Find the code'));

function Hosted({ onPlay, ...props }) {
  const [game, setGame] = useState(() => createGame(solvePuzzle({ history: clues }).value));
  const keep = (next) => (next.ok && setGame(next.value), next);
  return (
    <MastermindPuzzle
      {...props}
      view={toView(game)}
      onPlay={async (answer, details) => (onPlay?.(details), keep(play(game, answer)))}
      onGiveUp={() => keep(giveUp(game))}
      onRetry={() => setGame(createGame(game))}
    />
  );
}

test.each([
  ['local', (props) => <MastermindPuzzle clues={clues} {...props} />],
  ['controlled', (props) => <Hosted {...props} />],
])('a %s lock counts each wrong answer once, and tells the host', async (_, lock) => {
  const heard = { onRefuse: vi.fn(), onMove: vi.fn(), onFinish: vi.fn() };
  const actionsRef = createRef();
  show(lock({ ...heard, actionsRef }));
  await dealt();
  for (const answer of ['062', '062', '123']) {
    guess(answer);
    await waitFor(() => expect(status()).toContain('That does not fit row'));
    expect(field().value).toBe(answer);
  }
  guess('042');
  await waitFor(() => expect(heard.onFinish).toHaveBeenCalledOnce());
  const answers = heard.onRefuse.mock.calls.map(([{ error }]) => error.answer.join(''));
  expect(answers).toEqual(['062', '123']);
  expect(heard.onMove.mock.calls).toMatchObject([[{ move: [0, 4, 2], turn: 6 }]]);
  const [{ view, help }] = heard.onFinish.mock.lastCall;
  expect([view.attempts.length, help]).toEqual([3, { hints: 0, undos: 0, wrongAnswers: 2 }]);

  for (const ending of [2, 3]) {
    await act(async () => actionsRef.current.retry());
    await act(async () => actionsRef.current.giveUp());
    expect(heard.onFinish).toHaveBeenCalledTimes(ending);
  }
});

test('a host’s turn counts answers', async () => {
  const onPlay = vi.fn();
  show(<Hosted onPlay={onPlay} />);
  for (const answer of ['062', '123']) await act(async () => guess(answer));
  expect(onPlay.mock.calls).toEqual([[{ turn: 1 }], [{ turn: 2 }]]);
});

test('a stored lock has its wrong answers, and opens with no solver', async () => {
  const page = show(<MastermindPuzzle clues={clues} storageKey="lock" />);
  await dealt();
  guess('062');
  page.unmount();
  expect(readProgress(localStorage.getItem('lock')).value.help.wrongAnswers).toBe(1);
  show(<MastermindPuzzle clues={clues} storageKey="lock" />);
  expect([status(), field().value]).toEqual(['Find the code that opens the lock.', '062']);
});

test('there is nothing to undo', async () => {
  const [actionsRef, warn] = [createRef(), vi.spyOn(console, 'warn')];
  show(<MastermindPuzzle clues={clues} actionsRef={actionsRef} />);
  await dealt();
  act(() => actionsRef.current.undo());
  expect([status(), warn.mock.calls]).toEqual(['There is no guess to take back.', []]);
});

test('moves sent while a puzzle is made, or the trickster thinks, wait their turn', async () => {
  const [actionsRef, onFinish, onMove] = [createRef(), vi.fn(), vi.fn()];
  const page = show(<MastermindPuzzle clues={clues} {...{ actionsRef, onFinish }} />);
  act(() => (actionsRef.current.play('062'), actionsRef.current.giveUp()));
  await waitFor(() => expect(onFinish).toHaveBeenCalledOnce());
  expect(onFinish.mock.lastCall[0].view).toMatchObject({ gaveUp: true, attempts: [[0, 6, 2]] });
  page.unmount();

  show(<Mastermind trickster {...{ actionsRef, onMove }} />);
  act(() => ['12345', '23456'].forEach((code) => actionsRef.current.play(code)));
  await waitFor(() => expect(onMove.mock.calls.map(([{ turn }]) => turn)).toEqual([1, 2]));
});

test('a solver that did not load is named, and can be tried again', async () => {
  vi.spyOn(client, 'ask').mockRejectedValueOnce(new TypeError('offline'));
  show(<MastermindPuzzle clues={clues} />);
  await waitFor(() => expect(status()).toContain('did not download'));
  press('Try again');
  await dealt();
  expect(screen.queryByText('Try again')).toBeNull();
});

test('a hint taken to its end is one hint, and an undo is not a hint', async () => {
  const [onHint, onFinish] = [vi.fn(), vi.fn()];
  show(<Mastermind secret={SECRET} coach allowUndo {...{ onHint, onFinish }} />);
  guess('12567', '12356');
  ['More', 'Undo'].forEach(press);
  await takeHint();
  press('Suggest');
  await screen.findByRole('button', { name: 'Fill it in' });
  guess('89734');
  expect(onHint.mock.calls).toEqual([[{ turn: 2 }]]);
  expect(onFinish.mock.lastCall[0]).toMatchObject({
    hintsUsed: 3,
    help: { hints: 1, undos: 1, wrongAnswers: 0 },
  });
});
