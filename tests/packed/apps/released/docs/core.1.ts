import { createGame, play, toView } from '@games/core/mastermind';

const game = createGame({ secret: '89734' });

play(game, '123');
// { ok: false, error: { code: 'too-few', expected: 5, actual: 3 } }

const next = play(game, '12345');
if (next.ok) console.log(toView(next.value).history);
// [{ guess: [1, 2, 3, 4, 5], exact: 0, misplaced: 2 }]
