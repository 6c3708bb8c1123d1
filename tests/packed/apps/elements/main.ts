import '@games/elements';
import type { PuzzleElement } from '@games/elements';

const game = document.querySelector('games-mastermind');

game?.addEventListener('games-finish', ({ detail }) => {
  document.title = `${detail.view.status} in ${detail.view.history.length}`;
});
const board: PuzzleElement | null = game;
board?.play('12345');

if (game) game.messages = { won: 'Open!' };

// @ts-expect-error -- only a puzzle has clues
if (game) game.clues = [];
// @ts-expect-error -- only Mastermind takes a guess back
document.querySelector('games-bug-buster')?.undo();
// @ts-expect-error -- a move in the garden is a cell
document.querySelector('games-bug-buster')?.play('12345');
