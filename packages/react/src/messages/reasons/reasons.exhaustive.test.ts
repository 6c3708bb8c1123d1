import { advise } from '@games/core/internal';
import { createPuzzle } from '@games/core/puzzle';
import { explain } from '@games/core/solver';
import { describe, expect, test } from 'vitest';
import { mastermindEn } from '../../locales/en';
import { mastermindEs } from '../../locales/es';
import { mastermindFr } from '../../locales/fr';

const RULES = [{}, { length: 3, min: 0 }, { length: 4, max: 6, repeats: 'anywhere' }];
const puzzles = Array.from(
  { length: 120 },
  (_, seed) =>
    createPuzzle({ rules: RULES[seed % 3], level: 1 + (seed % 2), seed: String(seed) }).value,
);
const steps = puzzles.map((puzzle) => explain(puzzle).value);
const solutions = puzzles.map((position) => advise({ position, wants: 'solution' }).value.moves);

const BROKEN = /undefined|NaN|[{}]| [.,]| {2}|\b([Rr]ow|fila|ligne|place|posición) 0/;

describe.each([
  ['English', mastermindEn],
  ['Spanish', mastermindEs],
  ['French', mastermindFr],
  ['English, with pins', mastermindEn.variants.colors],
  ['Spanish, with pins', mastermindEs.variants.colors],
  ['French, with pins', mastermindFr.variants.colors],
])('in %s', (_, messages) => {
  test('every step has whole sentences', () => {
    const patterns = new Set();
    for (const [index, puzzle] of puzzles.entries())
      for (const step of steps[index]) {
        patterns.add(step.reason.pattern);
        for (const text of Object.values(messages.step(step, puzzle.history, String))) {
          expect(text).toMatch(/^\S.*\S\.$/);
          expect(text).not.toMatch(BROKEN);
        }
      }
    expect(patterns.size).toBeGreaterThan(20);
  });

  test('every move has a heading, and one sentence of at most 25 words', () => {
    const kinds = new Set();
    for (const [index, moves] of solutions.entries())
      for (const move of moves) {
        kinds.add(move.kind);
        const {
          title,
          text,
          recalls = '',
        } = messages.move(move, puzzles[index].history, () => '●');
        expect(`${title} ${text} ${recalls}`.trim()).not.toMatch(BROKEN);
        expect(text).toMatch(/^[^.]+\.$/);
        expect(text.split(' ').length, text).toBeLessThanOrEqual(25);
      }
    expect(kinds).toEqual(new Set(['step', 'suppose', 'link', 'clash']));
  });
});

test('a supposition that fills no place names what is left over', () => {
  const history = [
    { guess: [9, 7, 1, 5], exact: 1, misplaced: 0 },
    { guess: [5, 4, 3, 9], exact: 1, misplaced: 0 },
    { guess: [9, 5, 6, 7], exact: 0, misplaced: 1 },
    { guess: [4, 8, 3, 0], exact: 1, misplaced: 2 },
  ];
  const reasons = explain({ rules: { length: 4, min: 0 }, history }).value.map(
    (step) => mastermindEn.step(step, history, String).reason,
  );
  expect(reasons.length).toBeGreaterThan(5);
  expect(reasons.join(' ')).not.toMatch(/no way to fill|too long/);
});
