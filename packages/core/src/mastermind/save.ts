import * as v from 'valibot';
import type { Result } from '../result';
import { damaged, readFile, replay, writeFile, type SaveError } from '../save-file';
import { checkCode } from './code';
import { play, type Game } from './game';
import { parseRules } from './rules';

/** The game as versioned JSON text. It holds the secret. */
export function save({ rules, secret, guesses }: Game): string {
  return writeFile('mastermind', { rules, secret, moves: guesses });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const code = v.array(v.number());
  const schema = v.object({ rules: v.unknown(), secret: code, moves: v.array(code) });
  const file = readFile(text, 'mastermind', schema);
  if (!file.ok) return file;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  const secret = checkCode(file.value.secret, rules.value, 'secret');
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules: rules.value, secret: secret.value, guesses: [] };
  return replay(start, file.value.moves, play);
}
