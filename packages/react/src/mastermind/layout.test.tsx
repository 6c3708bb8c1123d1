import { checkCode, symbolsOf } from '@games/core/internal';
import { parseRules, score } from '@games/core/mastermind';
import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import * as games from '..';
import {
  button,
  field,
  guess,
  press,
  pressInTurn,
  SECRET,
  show,
  status,
  takeHint,
} from '../testing/play';
import { exampleFor } from '../peg-board/example';

const { Mastermind } = games;
const part = (name) => document.querySelector(`[data-part="${name}"]`);
const marksIn = (turn) =>
  [...document.querySelectorAll(`[data-turn="${turn}"] [data-digit]`)].map(
    (peg) => peg.dataset.mark ?? '-',
  );
const game = (props) => show(<Mastermind secret={SECRET} allowUndo allowGiveUp {...props} />);

test('there are four tools and one filled button, with what is rare under More', () => {
  game({ coach: true });
  const names = () =>
    within(part('tools'))
      .getAllByRole('button')
      .map((tool) => tool.textContent);
  expect(names()).toEqual(['Notes', 'Hold', 'Hint', 'More']);
  expect(document.querySelectorAll('[data-primary]')).toHaveLength(1);
  press('More');
  expect(names().slice(4)).toEqual(['Undo', 'Clear notes', 'Give up']);
  fireEvent.keyDown(button('Undo'), { key: 'Escape' });
  expect([names().length, document.activeElement]).toEqual([4, button('More')]);
});

test('with Notes on, keys and pegs take the four marks, by keyboard too, and each is spoken', async () => {
  game();
  guess('12345', '23456');
  press('Notes');
  await userEvent.type(field(), '611');
  expect([field().value, screen.getByText('1, in').ariaLive]).toEqual(['', 'polite']);
  act(() => button('Row 1, place 1: 1, in').focus());
  await userEvent.keyboard('{ArrowRight}{Enter}{ArrowDown}{Enter}{Enter}');
  expect(screen.getByText('3 in place 2, here').ariaLive).toBe('polite');
  expect([marksIn(1), marksIn(2)]).toEqual([
    ['in', 'not-here', 'in', '-', '-'],
    ['-', 'here', '-', '-', 'out'],
  ]);
  await userEvent.keyboard('{Escape}');
  expect(button('Guess').type).toBe('button');
});

test('notes are cleared at once, and brought back until another is made', () => {
  game();
  guess('12345');
  ['Notes', '1', 'Row 1, place 2: 2', 'More', 'Clear notes'].forEach(press);
  expect(marksIn(1).join('')).toBe('-----');
  press('Bring notes back');
  expect(marksIn(1).slice(0, 2)).toEqual(['out', 'not-here']);
  ['Clear notes', '3', 'More'].forEach(press);
  expect(screen.queryByText('Bring notes back')).toBeNull();
});

test('a hint that rules out places marks its pegs as not here, and not as out', async () => {
  show(<Mastermind coach seed="b1" />);
  guess('12345', '23678', '94638');
  await takeHint();
  press('Note it');
  expect(marksIn(3)).toEqual(['-', '-', '-', 'not-here', '-']);
});

test('a hint that was put away opens again at no cost', async () => {
  game({ coach: true });
  guess('12345');
  await takeHint();
  await pressInTurn('Close', 'Hint', 'Close');
  ['More', 'Undo'].forEach(press);
  guess('12345');
  ['More', 'Give up', 'Yes, give up'].forEach(press);
  expect(part('ending').textContent).toContain('1 guess1 hint1 undo');
});

test('the ending comes first, and the review when it is asked for', async () => {
  game({ coach: true, ending: <a href="#share">Share</a> });
  guess('12345', '89734');
  await screen.findByText(/^\d\d+$/);
  expect(part('ending').textContent).toMatch(/The treasure is yours.*2 guesses\d+ skill0 hints/);
  expect([part('review'), part('treasure').dataset.open]).toEqual([null, '']);
  expect(within(part('ending')).getByRole('link').textContent).toBe('Share');
  await pressInTurn('Review', 'Guess 2', 'Close');
  expect([part('review'), button('Yes').type]).toEqual([null, 'button']);
});

test('the rules are offered once, and a move goes through them', async () => {
  const offer = () => screen.queryByText(/New here/);
  const page = game({ storageKey: 'game' });
  fireEvent.click(offer());
  await screen.findByText(/never which/);
  press('1');
  expect([part('help'), field().value, offer()]).toEqual([null, '1', null]);
  page.unmount();
  game({ storageKey: 'game' });
  expect([offer(), button('How to play').type]).toEqual([null, 'button']);
});

test('the rules stay in sight, and hard mode says that a guess may repeat', () => {
  game({ rules: { hardMode: true } });
  guess('12345');
  expect(part('instructions').textContent).toMatch(/all different.*may repeat digits/);
});

test('under any rules, the example is a legal guess whose marks are its score', () => {
  for (const repeats of ['never', 'in-guesses', 'anywhere'])
    for (let length = 2; length <= 8; length++)
      for (let max = 2; max <= 9; max++) {
        const { value: rules } = parseRules({ repeats, length, max });
        if (!rules) continue;
        const { secret, guess, marks } = exampleFor(rules, symbolsOf(rules));
        const count = (wanted) => marks.filter((mark) => mark === wanted).length;
        expect(checkCode(secret, rules, 'secret').ok && checkCode(guess, rules, 'guess').ok).toBe(
          true,
        );
        expect(score(secret, guess)).toEqual({ exact: count('here'), misplaced: count('in') });
        expect(count('here')).toBeLessThan(length);
      }
});

test('the released parts still play, hint and review when composed by hand', async () => {
  const names = 'Instructions Board Status Coach Keypad Entry Notes Ending Tools'.split(' ');
  const parts = names.map((name) => {
    const Part = games[`Mastermind${name}`];
    return <Part key={name} />;
  });
  game({ coach: true, children: parts });
  guess('12567', '23456');
  await userEvent.dblClick(button('Undo'));
  expect(status()).toContain('9 guesses remaining');
  await pressInTurn('Mark', '1', 'Mark');
  await takeHint();
  await pressInTurn('Note it', '2 in place 1');
  guess('89734');
  await pressInTurn(/^Review guess 1/, 'Yes');
  expect(status()).toBe('10 guesses remaining.');
});

test('a double click on the solver’s Answer is one answer', async () => {
  show(<games.MastermindSolver />);
  await screen.findByDisplayValue(/\d/);
  for (const name of ['Correct digits', 'Correct locations'])
    fireEvent.click(within(screen.getByRole('group', { name })).getByText('2'));
  fireEvent.click(button('Answer'), { detail: 1 });
  await screen.findByDisplayValue(/\d/);
  fireEvent.click(button('Answer'), { detail: 2 });
  expect(status()).toContain('codes left');
});
