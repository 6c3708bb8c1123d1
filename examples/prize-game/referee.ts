// Judges one request against one saved game. It knows nothing of HTTP or of where games are kept.
import { randomSeed, type GameError, type Result } from '@games/core';
import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import * as puzzle from '@games/core/puzzle';
import * as safari from '@games/core/safari';

export type Command = { move: unknown; turn: number } | { giveUp: true };

/** All that the player is sent. A view has no seed, and no secret until the end. */
export type Reply<View = object> = { view: View; error?: GameError };

/** With nothing saved a referee deals, and with no command it only shows the game. */
export type Referee = (saved: string | null, command?: Command) => Reply & { text: string };

type Core<Game, Move> = {
  deal: (seed: string) => Game;
  play: (game: Game, move: Move) => Result<Game>;
  giveUp: (game: Game) => Result<Game>;
  toView: (game: Game) => object;
  save: (game: Game) => string;
  restore: (text: string) => Result<Game>;
  movesOf: (game: Game) => readonly Move[];
  /** Turns another way of writing a move into the one that `movesOf` gives. */
  read?: (move: unknown, game: Game) => unknown;
};

const OUT_OF_TURN = {
  code: 'out-of-turn',
  message: 'An earlier move got through. Look at its result, then play again.',
};

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`There is no game to play: ${JSON.stringify(result.error)}`);
  return result.value;
}

/** A cell is the same in whichever order its fields come. */
const spell = (move: unknown): string => JSON.stringify(move, ['x', 'y']);

function readCode(move: unknown, { rules }: { rules: mastermind.Rules }): unknown {
  const typed = typeof move === 'string' ? mastermind.parseGuess(move, rules) : undefined;
  return typed?.ok ? typed.value : move;
}

function createReferee<Game extends { gaveUp?: boolean }, Move>(core: Core<Game, Move>): Referee {
  // A repeated request finds its work already done, and costs nothing.
  function judge(game: Game, command: Command): Result<Game> {
    if ('giveUp' in command) return game.gaveUp ? { ok: true, value: game } : core.giveUp(game);
    const move = core.read?.(command.move, game) ?? command.move;
    const played = core.movesOf(game);
    if (spell(played[command.turn - 1]) === spell(move)) return { ok: true, value: game };
    if (command.turn !== played.length + 1) return { ok: false, error: OUT_OF_TURN };
    // Core checks a move, whatever it holds.
    return core.play(game, move as Move);
  }

  return (saved, command) => {
    // A damaged save throws, since dealing again would give the player a second try.
    const before = saved === null ? core.deal(randomSeed()) : orThrow(core.restore(saved));
    const result = command && judge(before, command);
    const game = result?.ok ? result.value : before;
    const error = result?.ok === false ? result.error : undefined;
    return { text: core.save(game), view: core.toView(game), error };
  };
}

export const referees: Readonly<Record<string, Referee>> = {
  mastermind: createReferee<mastermind.Game, mastermind.Code>({
    ...mastermind,
    deal: (seed) => mastermind.createGame({ seed }),
    movesOf: (game) => game.guesses,
    read: readCode,
  }),
  lock: createReferee<puzzle.Game, mastermind.Code>({
    ...puzzle,
    deal: (seed) => puzzle.createGame(orThrow(puzzle.createPuzzle({ level: 1, seed }))),
    movesOf: (game) => game.attempts,
    read: readCode,
  }),
  'bug-buster': createReferee<bugBuster.Game, bugBuster.Cell>({
    ...bugBuster,
    deal: (seed) => bugBuster.createGame({ seed }),
    movesOf: (game) => game.picks,
  }),
  safari: createReferee<safari.Game, safari.Move>({
    ...safari,
    deal: (seed) => safari.createGame({ seed }),
    movesOf: (game) => game.chases.flatMap(({ moves }) => moves),
  }),
};
