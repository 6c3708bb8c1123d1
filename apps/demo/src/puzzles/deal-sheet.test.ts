import { expect, test } from 'vitest';
import { dealSheet, nameNewSheet } from './deal-sheet';
import { stages } from './stages';

const answers = (stage, name) => dealSheet(stage, name).map(({ secret }) => secret.join(''));

test('a released sheet is dealt as it was', () => {
  expect(answers(stages[1], '')).toEqual(['056', '643', '934', '697', '075', '254']);
});

test('a new sheet passes over a name that repeats an answer', () => {
  const [smallest] = stages;
  expect(new Set(answers(smallest, '')).size).toBeLessThan(6);
  let drawn = '';
  const name = nameNewSheet(smallest, () => (drawn += 'a').slice(1));
  expect(new Set(answers(smallest, name)).size).toBe(6);
});
