import { expect } from 'vitest';
import { subsets } from '../../solver/explain/subsets';
import { everyFact } from '../../solver/explain/testing';
import { must, seeds } from '../../testing/helpers';
import { everyCode, fits, holdsFor } from '../../testing/naive';
import { createPuzzle } from '..';

export const THREE = { length: 3, min: 0, max: 9, repeats: 'never' };
export const LETTERS = { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: 3 };
/** By brute force: the fewest clues at a time from which facts, once noted, lead on to the code. */
export function levelOf({ rules, history }) {
  let codes = everyCode(rules);
  let open = everyFact(rules);
  for (let size = 1; size <= history.length; size++) {
    let openBefore;
    do {
      openBefore = open.length;
      for (const clues of subsets(history, size)) {
        const fitting = codes.filter((code) => clues.every((clue) => fits(code, clue)));
        const learnt = open.filter((fact) => fitting.every((code) => holdsFor(fact, code)));
        codes = codes.filter((code) => learnt.every((fact) => holdsFor(fact, code)));
        open = open.filter((fact) => !learnt.includes(fact));
      }
    } while (open.length < openBefore);
    if (codes.length === 1) return size;
  }
}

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
