import { MAX_SEED_LENGTH } from '../random';
import type { Result } from '../result';
import { damaged, readFile, replay, writeFile, type SaveError } from '../save-file';
import { deal, play, type Game } from './game';
import { parseRules } from './rules';

/** The game as versioned JSON text. It holds the seed and the species. */
export function save({ rules, seed, species, picks }: Game): string {
  return writeFile('bug-buster', { rules, seed, species, moves: picks });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, 'bug-buster');
  if (!file.ok) return file;
  const { seed, moves } = file.value;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) return damaged('seed');
  const species = rules.value.species.find((known) => known === file.value.species);
  if (!species && rules.value.species.length) return damaged('species');
  return replay(deal(rules.value, seed, species), moves, play);
}
