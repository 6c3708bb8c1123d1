import { test } from 'vitest';
import { presets } from '../mastermind';
import { checkPuzzles, LETTERS, THREE } from './testing';

test.each(
  Object.entries({ default: {}, classic: presets.classic, three: THREE, letters: LETTERS }).flatMap(
    ([name, rules]) => [1, 2, 3].map((level) => [name, level, rules]),
  ),
)('%s puzzles of level %i have one code, no spare clue, and that level', (_, level, rules) => {
  checkPuzzles(rules, level, 3);
});
