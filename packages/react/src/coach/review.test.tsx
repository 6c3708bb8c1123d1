import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Mastermind, MastermindPuzzle } from '..';
import { guess, press, pressInTurn, show, takeHint } from '../testing/play';
import * as client from './client';

afterEach(() => vi.restoreAllMocks());

const sheet = () => document.querySelector('[data-part="review"] [aria-live]').textContent;
const chosen = () => document.querySelector('[data-chosen]')?.dataset.turn;
const figures = () =>
  [...document.querySelectorAll('.games-comparison b')].map((b) => b.textContent);

test('against the trickster, nothing could win that it can dodge, and there is no luck', async () => {
  show(<Mastermind coach trickster rules={{ length: 2, max: 3, maxTurns: 2 }} />);
  expect(await takeHint()).toMatch(/It cannot win, but/);
  guess('12');
  await screen.findByText('2 codes left');
  guess('23');
  await pressInTurn('Review', /^Review guess 2/);
  expect(sheet()).toContain('The trickster had only 1 code left to hide in.');
  expect(sheet()).not.toMatch(/could have won|luck|average/i);
  press(/^Skill \d+$/);
  expect(sheet()).toContain('so there is no luck');
});

test('the review numbers its rows, counts a win as the chart does, and explains its grades at a press', async () => {
  show(<Mastermind coach secret="21" rules={{ length: 2, max: 2 }} />);
  guess('12', '21');
  await pressInTurn('Review', /^Review guess 1/);
  expect(figures()).toEqual(['1', '1']);
  expect([...document.querySelectorAll('.games-grade')].map((row) => row.textContent)).toEqual([
    '1',
    '2',
  ]);
  press(/^Review guess 2/);
  expect(figures()).toEqual(['1', '1']);
  press(/^Skill \d+ · Luck \d+$/);
  expect(sheet()).toContain('Luck grades the answer');
  press('Back');
  expect(sheet()).toContain('Guess 2 cracked it');
});

test('a good guess that could not win is praised for what it tested', async () => {
  show(<Mastermind coach secret="89734" />);
  guess('12345', '12367', '89734');
  await pressInTurn('Review', /^Review guess 2/);
  expect(sheet()).toMatch(/was good.*It tested the codes well, though row 1 rules it out/);
});

test('a guess with a repeat that no password has is not said to have fitted', async () => {
  show(<Mastermind coach secret="21" rules={{ length: 2, max: 3 }} />);
  guess('11', '21');
  await pressInTurn('Review', /^Review guess 1/);
  expect(sheet()).toContain('Guess 1');
  expect(sheet()).not.toContain('could have won');
});

test.each([
  ['moves to the weakest guess', false, '3'],
  ['stays on the guess that the player chose', true, '1'],
])(
  'a review that comes in two parts %s',
  async (_, chooses, turn) => {
    const { ask } = client;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    vi.spyOn(client, 'ask').mockImplementation(async (question, isWanted) => {
      if (question.task === 'review' && question.input.history.length > 1) await released;
      return ask(question, isWanted);
    });
    show(<Mastermind coach secret="TIGER" rules={{ length: 5, alphabet: 'ACEGIMNORSTUVWXYZ' }} />);
    guess('CRANE', 'MOIST', 'MOIST');
    guess('TIGER');
    press('Review');
    const first = await screen.findByRole(
      'button',
      { name: /^Review guess 1/ },
      { timeout: 20_000 },
    );
    if (chooses) fireEvent.click(first);
    release();
    await screen.findByRole('img', { name: /^Codes left/ }, { timeout: 20_000 });
    await waitFor(() => expect(chosen()).toBe(turn));
  },
  60_000,
);

test('a walkthrough shows its first step while the rest is worked out', async () => {
  const { ask } = client;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  vi.spyOn(client, 'ask').mockImplementation(async (question, isWanted) => {
    if (question.input.wants === 'solution') await released;
    return ask(question, isWanted);
  });
  const actions = createRef();
  show(<MastermindPuzzle seed="a" actionsRef={actions} />);
  await screen.findAllByRole('listitem');
  act(() => actions.current.giveUp());
  await pressInTurn('Review');
  await screen.findByRole('button', { name: 'Thinking…' });
  const title = () => document.querySelector('[data-part="review"] .games-title').textContent;
  const first = title();
  expect(first).not.toBe('The solution');
  release();
  await screen.findByRole('button', { name: 'Next' });
  expect(title()).toBe(first);
});
