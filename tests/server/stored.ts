import { createGame, play, save } from '@games/core/mastermind';

/** The text that `<Mastermind secret="89734">` stores after so many wrong guesses. */
export function storedAfter(guesses) {
  let game = createGame({ secret: '89734' });
  for (let turn = 1; turn <= guesses; turn++) game = play(game, [turn, 1, 1, 1, 1]).value;
  const origin = JSON.stringify([game.rules, null, game.secret]);
  return JSON.stringify({
    version: 1,
    origin,
    round: 0,
    save: save(game),
    hintsUsed: 0,
    notes: {},
  });
}
