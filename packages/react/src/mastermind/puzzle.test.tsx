import { act, screen, waitFor, within } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { MastermindPuzzle } from '..';

import { guess, litRows, press, show, status, takeHint } from '../testing/play';

const clue = (text, exact, misplaced) => ({ guess: [...text].map(Number), exact, misplaced });
const RIDDLE = {
  rules: { length: 3, min: 0 },
  clues: [
    clue('682', 1, 0),
    clue('614', 0, 1),
    clue('206', 0, 2),
    clue('738', 0, 0),
    clue('780', 0, 1),
  ],
};
const rows = () =>
  screen.getAllByRole('listitem').map((row) => within(row).getByText(/^Guess \d+: /).textContent);
async function open(props) {
  const page = show(<MastermindPuzzle {...props} />);
  await waitFor(() => expect(status()).not.toMatch(/Waiting/));
  return page;
}

test('a wrong answer lights the clue that it breaks, and the right one opens the solution', async () => {
  const heard = { onRefuse: vi.fn(), onMove: vi.fn(), onFinish: vi.fn() };
  await open({ ...RIDDLE, ...heard });
  guess('062');
  expect(status()).toBe(
    'That does not fit row 1. If it were the code, that row would say: 2 of 3 correct digits. 1 of 3 correct locations.',
  );
  expect([litRows(), heard.onRefuse.mock.calls[0][0].error.code]).toEqual([[1], 'breaks-clue']);
  guess('042');
  expect([status(), heard.onMove.mock.calls.length, heard.onFinish.mock.calls.length]).toEqual([
    'Click! The lock opens.',
    1,
    1,
  ]);
  press('Review');
  await screen.findByRole('img', { name: /^Step 1 of/ });
  const solution = screen.getByRole('group', { name: 'The solution' });
  expect([solution.textContent.includes('Row 4 has no correct digits.'), litRows()]).toEqual([
    true,
    [4],
  ]);
  while (!screen.getByText('Next').ariaDisabled) press('Next');
  expect(solution.textContent).toMatch(/^\d is in place \d\./);
  expect(screen.queryByText('Yes')).toBeNull();
});

test.each([
  [RIDDLE.clues.slice(0, 2), 'several-codes', 'More than one code fits'],
  [[...RIDDLE.clues, clue('738', 0, 1)], 'contradiction', 'conflict'],
])('a host is told when its clues make no puzzle', async (clues, code, words) => {
  const onRefuse = vi.fn();
  await open({ ...RIDDLE, clues, onRefuse });
  expect(status()).toContain(words);
  expect(onRefuse).toHaveBeenCalledExactlyOnceWith({ error: expect.objectContaining({ code }) });
});

test('hints alone solve it, and then run out', async () => {
  await open(RIDDLE);
  const all = [await takeHint()];
  while (!all.at(-1).includes('You know all')) {
    press('Note it');
    all.push(await takeHint());
  }
  for (const [hole, digit] of [...'042'].entries())
    expect(all.join()).toContain(`${digit} is in place ${hole + 1}.`);
});

test('a made puzzle is kept with its notes, retried, and followed by another', async () => {
  const props = { level: 2, storageKey: 'lock', actionsRef: createRef() };
  const page = await open(props);
  const first = rows();
  ['Notes', '7'].forEach(press);
  page.unmount();
  await open(props);
  expect([rows(), screen.getByRole('button', { name: '7, ruled out' }).type]).toEqual([
    first,
    'button',
  ]);
  act(() => props.actionsRef.current.giveUp());
  expect(status()).toMatch(/You gave up. The code was( \d){5}\./);
  act(() => props.actionsRef.current.retry());
  expect(rows()).toEqual(first);
  act(() => props.actionsRef.current.restart());
  await waitFor(() => expect(rows()).not.toEqual(first));
});

test('a word lock takes its secret as text', async () => {
  await open({
    rules: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 4 },
    secret: 'SALT',
    seed: 'a',
  });
  guess('salt');
  expect(status()).toBe('Click! The lock opens.');
});
