import { randomSeed, type GameError, type Result } from '@games/core';
import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';

/** With no request, a referee only shows the game. */
export type Referee = (player: string, request?: unknown) => { view: object; error?: GameError };

type Core<Game, Move> = {
  createGame: (options: { seed: string }) => Game;
  play: (game: Game, move: Move) => Result<Game>;
  giveUp: (game: Game) => Result<Game>;
  toView: (game: Game) => object;
};

const OUT_OF_TURN = {
  code: 'out-of-turn',
  message: 'An earlier move got through. Look at its result, then play again.',
};

function createReferee<Game, Move>(
  core: Core<Game, Move>,
  movesOf: (game: Game) => readonly Move[],
): Referee {
  const games = new Map<string, Game>();

  function judge(game: Game, request: unknown): Result<Game> {
    const { move, turn, giveUp } = Object(request) as { move?: Move; turn: number; giveUp?: true };
    if (giveUp === true) return core.giveUp(game);
    if (!move || !Number.isInteger(turn))
      throw new Error('Send { move, turn } or { giveUp: true }.');
    const played = movesOf(game);
    // A repeated request finds its move already played, and costs nothing.
    if (JSON.stringify(played[turn - 1]) === JSON.stringify(move)) return { ok: true, value: game };
    return turn === played.length + 1 ? core.play(game, move) : { ok: false, error: OUT_OF_TURN };
  }

  // Nothing is awaited between reading a game and storing it, so two moves cannot interleave.
  return (player, request) => {
    const before = games.get(player) ?? core.createGame({ seed: randomSeed() });
    const result = request === undefined ? undefined : judge(before, request);
    const game = result?.ok ? result.value : before;
    games.set(player, game);
    return { view: core.toView(game), error: result?.ok === false ? result.error : undefined };
  };
}

export const mastermindReferee = (): Referee => createReferee(mastermind, (game) => game.guesses);
export const bugBusterReferee = (): Referee => createReferee(bugBuster, (game) => game.picks);
