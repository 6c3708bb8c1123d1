import { expect, test } from 'vitest';
import * as bugBuster from './bug-buster';
import { createGame, parseRules, play, presets } from './mastermind';
import { createPuzzle, solvePuzzle } from './puzzle';
import { playTrickster } from './solver';

test('core takes guesses, secrets and presets as the components do', () => {
  const game = createGame({ secret: '89734' });
  expect(game).toEqual(createGame({ secret: [8, 9, 7, 3, 4] }));
  expect(play(game, ' 1, 2, 3, 4, 5')).toEqual(play(game, [1, 2, 3, 4, 5]));
  expect(playTrickster(game, '12345')).toEqual(playTrickster(game, [1, 2, 3, 4, 5]));
  expect(play(game, '1234').error).toEqual({ code: 'too-few', expected: 5, actual: 4 });
  expect(parseRules('classic').value).toEqual(presets.classic);
  expect(createGame({ rules: 'classic', seed: 'a' }).rules).toEqual(presets.classic);
  expect(bugBuster.createGame({ rules: 'habits', seed: 'a' }).rules.watch).toBe(5);
  const lock = createPuzzle({ rules: 'bullsAndCows', secret: '0412', level: 1, seed: 'a' });
  expect(lock.value.secret).toEqual([0, 4, 1, 2]);
});

test('a name or a character that is wrong is named', () => {
  expect(parseRules('clasic').error.message).toContain('one of password, classic');
  expect(parseRules('toString').ok).toBe(false);
  expect(() => createGame({ secret: '8973x' })).toThrow('"x" is not one');
});

test('clues give their own length, and their 0', () => {
  const made = createPuzzle({ rules: { length: 3, min: 0 }, secret: '042', level: 1, seed: 'a' });
  const solved = solvePuzzle({ history: made.value.history }).value;
  expect([solved.secret, solved.rules.length, solved.rules.min]).toEqual([[0, 4, 2], 3, 0]);
});
