import { earlyEndingOf } from '../ending';
import { damaged, readFile, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { checkCode, score, type Code } from '../mastermind/code';
import { parseRules } from '../mastermind/rules';
import * as mastermind from '../mastermind/save';
import { fail, type Result } from '../result';
import { asMastermind, end, giveUp, MOST_WRONG_ANSWERS, play, sameCode, type Game } from './game';

const FORMAT: Format = { name: 'puzzle', newest: 2 };

/** The lock as versioned JSON text. It holds the secret. */
export function save(game: Game): string {
  const { rules, secret, history, attempts, endReason } = game;
  // Until an answer is wrong, Mastermind's format holds it all, and an older tab can read that.
  if (attempts.every((answer) => sameCode(secret, answer)))
    return mastermind.save(asMastermind(game));
  return writeFile(FORMAT, endReason ? 2 : 1, {
    rules,
    secret,
    clues: history.map(({ guess }) => guess),
    moves: attempts,
    ...earlyEndingOf(game),
  });
}

/** Checks a lock's stored fields, and replays its answers. */
export function replayLock(stored: Record<string, unknown>): Result<Game, SaveError> {
  const rules = parseRules(stored.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  const secret = checkCode(stored.secret as Code, rules.value, 'secret');
  if (!secret.ok) return damaged('secret');

  const { clues, moves } = stored;
  const isClue = (guess: Code): boolean =>
    checkCode(guess, rules.value, 'guess').ok && !sameCode(secret.value, guess);
  if (!Array.isArray(clues) || clues.length !== rules.value.maxTurns - 1 || !clues.every(isClue))
    return damaged('clues');
  if (Array.isArray(moves) && moves.length > MOST_WRONG_ANSWERS + 1) return damaged('moves');

  const history = clues.map((guess: Code) => ({ guess, ...score(secret.value, guess) }));
  const start: Game = { rules: rules.value, history, secret: secret.value, attempts: [] };
  return replay(start, stored, { play, giveUp, end });
}

function restoreFromMastermind(text: string): Result<Game, SaveError> {
  const game = mastermind.restore(text);
  const otherFormat = fail({ code: 'wrong-format', expected: FORMAT.name });
  if (!game.ok) return game.error.code === 'wrong-format' ? otherFormat : game;
  const { rules, secret, guesses } = game.value;
  const [clues, moves] = [guesses.slice(0, rules.maxTurns - 1), guesses.slice(rules.maxTurns - 1)];
  const isLock =
    clues.length === rules.maxTurns - 1 && moves.every((answer) => sameCode(secret, answer));
  return isLock
    ? replayLock({ rules, secret, clues, moves, ...earlyEndingOf(game.value) })
    : otherFormat;
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, FORMAT);
  if (file.ok) return replayLock(file.value);
  return file.error.code === 'wrong-format' ? restoreFromMastermind(text) : file;
}
