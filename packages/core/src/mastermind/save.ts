import { damaged, readFile, replay, writeFile, type Format, type SaveError } from '../formats/file';
import type { Result } from '../result';
import { checkCode, type Code } from './code';
import { giveUp, play, type Game } from './game';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'mastermind', newest: 2 };

/** The game as versioned JSON text. It holds the secret. */
export function save({ rules, secret, guesses, gaveUp }: Game): string {
  return writeFile(FORMAT, gaveUp || rules.alphabet ? 2 : 1, {
    rules,
    secret,
    moves: guesses,
    ...(gaveUp && { gaveUp }),
  });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, FORMAT);
  if (!file.ok) return file;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  const secret = checkCode(file.value.secret as Code, rules.value, 'secret');
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules: rules.value, secret: secret.value, guesses: [] };
  return replay(start, file.value, { play, giveUp });
}
