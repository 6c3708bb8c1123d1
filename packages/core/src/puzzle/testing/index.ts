import { expect } from 'vitest';
import { explain } from '../../solver';
import { must, seeds } from '../../testing/helpers';
import { everyCode, fits } from '../../testing/naive';
import { createPuzzle } from '..';

export const THREE = { length: 3, min: 0, max: 9, repeats: 'never' };
export const LETTERS = { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 3 };
export const levelOf = (puzzle) =>
  Math.max(...must(explain(puzzle)).map(({ turns }) => turns.length));

export function checkPuzzles(rules, level, count) {
  const puzzles = seeds(count).map((seed) => must(createPuzzle({ rules, level, seed })));
  const codes = everyCode(puzzles[0].rules);
  for (const puzzle of puzzles) {
    const broken = codes.map((code) => puzzle.history.filter((clue) => !fits(code, clue)));
    expect(codes.filter((_, index) => !broken[index].length)).toEqual([puzzle.secret]);
    expect(new Set(broken.filter((clues) => clues.length === 1).flat()).size).toBe(
      puzzle.history.length,
    );
    expect(levelOf(puzzle)).toBe(level);
  }
}
