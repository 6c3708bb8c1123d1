import { createGame, createPuzzle, play, toView } from '@games/core/puzzle';

const puzzle = createPuzzle({ level: 2, seed: 'hello' });
if (puzzle.ok) {
  const tried = play(createGame(puzzle.value), '12345');
  if (tried.ok) console.log(toView(tried.value).attempts);
}
