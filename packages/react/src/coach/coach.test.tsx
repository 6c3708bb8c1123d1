import { createGame, play, toView } from '@games/core/mastermind';
import {
  act,
  cleanup,
  fireEvent,
  renderHook,
  screen,
  waitFor,
  within,
} from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Mastermind, MastermindSolver, useCoach } from '..';
import {
  field,
  guess,
  hintText,
  litRows,
  press,
  pressInTurn,
  SECRET,
  show,
  status,
  takeHint,
} from '../testing/play';

test('a hint lights its rows, gives its reason, writes it in the notes, and is not given twice', async () => {
  show(<Mastermind coach secret={[6, 3, 4, 2, 7]} />);
  guess('12345', '23456');
  const first = await takeHint();
  expect(first).toContain(
    '6 is in. 1 is out.Row 2 has 6 instead of row 1’s 1, and 1 more correct digit.',
  );
  expect(litRows()).toEqual([1, 2]);
  press('Note it');
  expect(
    ['6, certain', '1, ruled out'].map((name) => screen.getByRole('button', { name }).type),
  ).toEqual(['button', 'button']);
  guess('89123');
  expect([hintText(), litRows()]).toEqual(['', []]);
  expect(await takeHint()).toContain('Note it');
  expect(hintText()).not.toContain('Row 2 has 6 instead');
});

test('a hint skips what is marked, and points out a wrong note first', async () => {
  const ask = async (...marks) => {
    const page = show(<Mastermind coach rules="bullsAndCows" secret="1235" />);
    guess('4089', '5671');
    ['Notes', ...marks, 'Done'].forEach(press);
    const said = await takeHint();
    page.unmount();
    return said;
  };
  expect(await ask()).toMatch(/^4, 0, 8, and 9 are out\.Row 1 has no correct digits/);
  expect(await ask(...'4089')).not.toContain('Row 1 has no correct');
  expect(await ask(...'4089', '9, ruled out')).toMatch(
    /^4, 0, 8, and 9 are out.*One of your notes on 9 is wrong/,
  );
});

test('the headless coach gives another fact on the next turn', async () => {
  const first = play(play(createGame({ secret: SECRET }), '12345').value, '12565').value;
  const { result, rerender } = renderHook((game) => useCoach(toView(game)), {
    initialProps: first,
  });
  const facts = [];
  for (const game of [first, play(first, [1, 2, 3, 4, 5]).value]) {
    rerender(game);
    act(() => result.current.hint());
    await waitFor(() => expect(result.current.fact).toBeDefined());
    facts.push(result.current.fact);
  }
  expect(facts[0]).not.toEqual(facts[1]);
});

test('“Show me” says why the row that is named rules a guess out', async () => {
  show(<Mastermind coach rules="bullsAndCows" seed="a4" />);
  guess('0123', '1456', '7285', '3947', '5236');
  await pressInTurn('Review', /^Review guess 4/);
  await screen.findByText(/row 1 rule/i);
  press('Show me');
  expect(document.body.textContent).toMatch(
    /guess 1 \(0 1 2 3\): 2 .*If the password were 3 9 4 7, that row would say: 1 /,
  );
  expect(litRows()).toEqual([1]);
});

test('“Show me” proves the conclusion that it stands beside', async () => {
  show(<Mastermind coach secret={SECRET} />);
  guess('12567', SECRET);
  await pressInTurn('Review', /^Review guess 1/);
  const link = await screen.findByRole('button', { name: 'Show me' });
  expect(link.parentElement.textContent).toMatch(/3, 4, 8, and 9 are in\. Show me$/);
  press('Show me');
  expect(document.body.textContent).toContain('3, 4, 8, and 9 are in.Row 1 has 1 correct digit');
});

test('hints come in steps, are counted, and are never marked down', async () => {
  const onFinish = vi.fn();
  show(<Mastermind coach secret={SECRET} onFinish={onFinish} />);
  guess('12345', '23456', '34567');
  await screen.findByText('174 codes left');
  await takeHint();
  press('Suggest');
  await screen.findByText(/^Try/);
  press('Fill it in');
  press('Guess');
  expect(screen.queryByText(/^Try/)).toBeNull();
  guess('89734');
  expect(onFinish.mock.calls[0][0].hintsUsed).toBe(2);
  await pressInTurn('Review', /^Review guess 2/);
  const review = screen.getByRole('group', { name: 'Review your game' });
  const rows = screen.getAllByRole('listitem');
  expect(rows.map((row) => row.dataset.grade)).not.toContain(undefined);
  expect(review.textContent).toContain('It tested the codes well, though row 1 rules it out.');
  expect(rows.map((row) => 'lit' in row.dataset)).toEqual([true, false, false, false, false]);
  press('Review guess 4, skill 100');
  expect(review.textContent).toContain('Guess 4 was excellent');
});

test('a hint counts once, through a double click and a reload, and stays on show', async () => {
  const visit = () => show(<Mastermind coach secret={SECRET} storageKey="game" />);
  const page = visit();
  guess('12345', '23456', '34567');
  await screen.findByText('174 codes left');
  await userEvent.dblClick(screen.getByText('Hint'));
  const said = (await screen.findByRole('group', { name: 'Hint', busy: false })).textContent;
  page.unmount();
  visit();
  await waitFor(() => expect(hintText()).toBe(said));
  expect(JSON.parse(localStorage.getItem('game')).hintsUsed).toBe(1);
});

test('an answer for a position that has passed is dropped', async () => {
  const first = play(createGame({ secret: SECRET }), [1, 2, 3, 4, 5]).value;
  const seen = new Set();
  const { rerender } = renderHook((game) => seen.add(useCoach(toView(game)).remaining), {
    initialProps: first,
  });
  rerender(play(first, [2, 3, 4, 5, 6]).value);
  await waitFor(() => expect([...seen]).toEqual([undefined, 846]));
});

test('the trickster shows a password that fits at the end', async () => {
  show(<Mastermind trickster rules={{ length: 2, max: 2, maxTurns: 1 }} />);
  guess('12');
  await waitFor(() => expect(status()).toContain('The password could have been 2 1.'));
  press('Yes');
  expect(status()).toBe('1 guess remaining.');
});

test('a host’s own words for a loss serve the trickster too', async () => {
  const messages = { lost: 'Try {code}.' };
  show(<Mastermind trickster rules={{ length: 2, max: 2, maxTurns: 1 }} messages={messages} />);
  guess('12');
  await waitFor(() => expect(status()).toContain('Try 2 1.'));
});

function answer(text, digits, locations, submit = 'Answer') {
  fireEvent.change(field(), { target: { value: text } });
  fireEvent.click(within(screen.getByRole('group', { name: 'Correct digits' })).getByText(digits));
  fireEvent.click(
    within(screen.getByRole('group', { name: 'Correct locations' })).getByText(locations),
  );
  press(submit);
}

test("the solver's rows survive a reload", async () => {
  const page = show(<MastermindSolver storageKey="rows" />);
  answer('12345', 2, 0);
  page.unmount();
  show(<MastermindSolver storageKey="rows" />);
  await waitFor(() => expect(status()).toContain('3,120 codes left'));
});

test('typing replaces a suggestion that arrived while the player was in the field', async () => {
  show(<MastermindSolver />);
  const input = screen.getByRole('textbox');
  input.focus();
  await waitFor(() => expect(status()).toContain('I guess'));
  await userEvent.keyboard('24680');
  expect(input.value).toBe('24680');
});

test('a second press of Answer leaves no error behind', async () => {
  show(<MastermindSolver />);
  const button = screen.getByRole('button', { name: 'Answer' });
  answer('12345', 5, 5);
  fireEvent.click(button);
  await waitFor(() => expect(status()).toBe('Cracked it in 1 guess!'));
});

test.each([
  ['12345', 5, 4],
  ['12345', 0, 0],
  ['11122', 3, 0],
])('the solver refuses %s with %i digits and %i locations', (text, digits, locations) => {
  show(<MastermindSolver />);
  answer(text, digits, locations);
  expect(status()).toContain('impossible');
  expect(screen.queryByRole('listitem')).toBeNull();
});

test.each([
  [1, '12345', 4],
  [2, '12346', 2],
])('the solver names rows that conflict, and row %i can be mended', async (row, text, digits) => {
  show(<MastermindSolver />);
  answer('12345', 1, 0);
  answer('12346', 5, 0);
  await waitFor(() => expect(status()).toContain('Rows 1 and 2 conflict'));
  press(`Edit row ${row}`);
  answer(text, digits, 0, 'Save');
  await waitFor(() => expect(status()).toContain('I guess'));
});

test('Start over can be taken back', async () => {
  show(<MastermindSolver />);
  answer('12345', 2, 0);
  ['Start over', 'Bring the rows back'].forEach(press);
  await waitFor(() => expect(status()).toContain('3,120 codes left'));
});

async function reportsOf(props, guesses) {
  show(<Mastermind coach {...props} />);
  guess(...guesses.split(' '));
  press('Review');
  await screen.findAllByRole('button', { name: /^Review guess/ });
  const review = screen.getByRole('group', { name: 'Review your game' });
  const opening = Number(document.querySelector('[data-chosen]').dataset.turn);
  const reports = screen.getAllByRole('button', { name: /^Review guess/ }).map((row) => {
    fireEvent.click(row);
    return review.querySelector('[aria-live]').textContent;
  });
  return {
    opening,
    reports,
    chart: within(review).getByRole('img', { name: /^Codes left/ }).ariaLabel,
  };
}

test('the review opens on the weakest turn that lost, sets each guess beside the coach’s, and charts both', async () => {
  const { opening, reports, chart } = await reportsOf(
    { seed: 's43' },
    '31421 27584 25187 27853 72583',
  );
  const skills = reports.map((report) => Number(/Skill (\d+)/.exec(report)[1]));
  expect([skills[4], skills[opening - 1]]).toEqual([67, Math.min(...skills.slice(0, 4))]);
  for (const report of reports) expect(report).toMatch(/You( \d){5} [\d,.]+Coach( \d){5} [\d,.]+/);
  press('Show me');
  expect(document.body.textContent).toContain(
    'Possible before it: 2 3 5 7 8, 5 7 3 8 2, and 7 2 5 8 3.',
  );
  expect(chart).toMatch(/You: \d+; 124; \d+; 3; 1\. The coach: (\d+; )+1\./);
});

test('a quick win is not marked down, and a last miss is not called useless', async () => {
  const quick = await reportsOf({ secret: SECRET }, '11223 89734');
  expect(quick.reports[1]).toMatch(/^Guess 2 cracked it.*It was one of [\d,]+ codes/);
  cleanup();
  const last = await reportsOf({ secret: SECRET, rules: { maxTurns: 2 } }, '12345 23456');
  expect(last.reports[1]).toMatch(/^Guess 2 could not win.*On the last turn only a code that fits/);
});

test('the review says one true thing of a repeated guess', async () => {
  const { reports } = await reportsOf({ secret: SECRET }, '12345 12345 89734');
  expect(reports[1]).toContain('It repeats guess 1, so it could teach nothing.');
  expect(reports[1]).not.toMatch(/no closer|could not win|gather/);
});
