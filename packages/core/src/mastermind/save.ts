import type { Result } from '../result';
import { damaged, readFile, replay, writeFile, type SaveError } from '../save-file';
import { checkCode, type Code } from './code';
import { play, type Game } from './game';
import { parseRules } from './rules';

/** The game as versioned JSON text. It holds the secret. */
export function save({ rules, secret, guesses }: Game): string {
  return writeFile('mastermind', { rules, secret, moves: guesses });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, 'mastermind');
  if (!file.ok) return file;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  const secret = checkCode(file.value.secret as Code, rules.value, 'secret');
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules: rules.value, secret: secret.value, guesses: [] };
  return replay(start, file.value.moves, play);
}
