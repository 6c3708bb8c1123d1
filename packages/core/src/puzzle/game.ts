// A lock as a game. It needs no solver, so that playing one loads none.
import { earlyEndingOf, endEarly, reasonOrThrow, type EarlyEnding, type GameOver } from '../ending';
import { rulesOrThrow } from '../formats/rules';
import { checkCode, type Code } from '../mastermind/code';
import * as mastermind from '../mastermind/game';
import { readGuess, type ParseError } from '../mastermind/parse';
import { limits, parseRules, type Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';

/** Answered guesses that exactly one code fits. It is a position, so the solver takes it. */
export type Puzzle = {
  readonly rules: Rules;
  readonly history: readonly mastermind.Turn[];
  readonly secret: Code;
};

/** A whole lock, secret included. Show players its `View`. */
export type Game = Puzzle & EarlyEnding & { readonly attempts: readonly Code[] };

/** Mastermind's view, with the clues as `history` and one turn left. The right answer takes that turn. */
export type View = mastermind.View & {
  /** Each different answer that was tried, the right one included. */
  readonly attempts: readonly Code[];
};

export type PlayError = ParseError | { readonly code: 'game-over' };

/** Further wrong answers are not kept, so that a save always fits its limit. */
export const MOST_WRONG_ANSWERS = 1000;

export const sameCode = (one: Code, other: Code | undefined): boolean =>
  one.length === other?.length && one.every((symbol, place) => symbol === other[place]);

const isSolved = ({ attempts, secret }: Game): boolean => sameCode(secret, attempts.at(-1));

const isOver = (game: Game): boolean => !!earlyEndingOf(game) || isSolved(game);

/**
 * Starts a lock. Throws if the secret does not fit the clues.
 * @example const made = createPuzzle({ level: 1, seed }); if (made.ok) createGame(made.value);
 */
export function createGame(puzzle: Puzzle): Game {
  const { history, secret } = puzzle;
  if (!Array.isArray(history) || !secret)
    throw new TypeError('createGame takes the value that createPuzzle or solvePuzzle gives.');
  if (puzzle.history.length >= limits.maxTurns.max)
    throw new RangeError(`clues must be fewer than ${limits.maxTurns.max}.`);
  const rules = rulesOrThrow(
    parseRules({ ...puzzle.rules, hardMode: false, maxTurns: history.length + 1 }),
  );
  const clues = puzzle.history.map(({ guess, exact, misplaced }) => ({ guess, exact, misplaced }));
  const checked = checkCode(secret, rules, 'secret');
  if (!checked.ok || mastermind.findBrokenClue(clues, secret) >= 0)
    throw new RangeError('secret must fit the rules and every clue.');
  if (clues.some(({ exact }) => exact === rules.length))
    throw new RangeError('clues must not include the code itself.');
  return { rules, history: clues, secret: checked.value, attempts: [] };
}

/** Tries an answer. A wrong one is a move that costs nothing, and one tried before changes nothing. */
export function play(game: Game, answer: Code | string): Result<Game, PlayError> {
  if (isOver(game)) return fail({ code: 'game-over' });
  const code = readGuess(answer, game.rules);
  if (!code.ok) return code;
  const { attempts, secret } = game;
  const isKept =
    sameCode(secret, code.value) ||
    (attempts.length < MOST_WRONG_ANSWERS &&
      !attempts.some((tried) => sameCode(tried, code.value)));
  return ok(isKept ? { ...game, attempts: [...attempts, code.value] } : game);
}

/** Ends a lock in play as a loss, which shows the secret. */
export function giveUp(game: Game): Result<Game, GameOver> {
  return endEarly(game, toView(game), { gaveUp: true });
}

/**
 * Ends a lock as `giveUp` does, for a reason of your own. Throws if that is blank or too long.
 * @example end(game, 'Time is up.')
 */
export function end(game: Game, reason: string): Result<Game, GameOver> {
  return endEarly(game, toView(game), { endReason: reasonOrThrow(reason) });
}

/** The game of Mastermind that looks the same: its clues played, and its wrong answers left out. */
export function asMastermind(game: Game): mastermind.Game {
  const { rules, secret, history } = game;
  const clues = history.map(({ guess }) => guess);
  return {
    rules,
    secret,
    guesses: isSolved(game) ? [...clues, secret] : clues,
    ...earlyEndingOf(game),
  };
}

export function toView(game: Game): View {
  return { ...mastermind.toView(asMastermind(game)), attempts: game.attempts };
}

/** A lock's clues, without the right answer that follows them in a solved one's history. */
export function cluesOf({ rules, history }: mastermind.View): readonly mastermind.Turn[] {
  return history.slice(0, rules.maxTurns - 1);
}
