import { MAX_SEED_LENGTH } from '../random';
import type { Result } from '../result';
import { damaged, readFile, replay, writeFile, type SaveError } from '../save-file';
import { createGame, play, type Game } from './game';
import { parseRules } from './rules';

/** The game as versioned JSON text. It holds the seed. */
export function save({ rules, seed, picks }: Game): string {
  return writeFile('bug-buster', { rules, seed, moves: picks });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, 'bug-buster');
  if (!file.ok) return file;
  const { seed, moves } = file.value;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) return damaged('seed');
  return replay(createGame({ rules: rules.value, seed }), moves, play);
}
