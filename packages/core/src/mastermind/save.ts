import { damaged, readSave, replay, writeFile, type Format, type SaveError } from '../formats/file';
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
  const file = readSave(text, FORMAT, parseRules);
  if (!file.ok) return file;
  const { rules, fields } = file.value;
  const secret = checkCode(fields.secret as Code, rules, 'secret');
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules, secret: secret.value, guesses: [] };
  return replay(start, fields, { play, giveUp });
}
