import { damaged, readFile, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { MAX_SEED_LENGTH } from '../random';
import type { Result } from '../result';
import { deal, type Game } from './game';
import { giveUp, play } from './play';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'bug-buster', newest: 2 };

/** The game as versioned JSON text. It holds the seed and the species. */
export function save({ rules, seed, species, picks, gaveUp }: Game): string {
  return writeFile(FORMAT, gaveUp ? 2 : 1, {
    rules,
    seed,
    species,
    moves: picks,
    ...(gaveUp && { gaveUp }),
  });
}

/** Validates and replays a save. Never throws. */
export function restore(text: string): Result<Game, SaveError> {
  const file = readFile(text, FORMAT);
  if (!file.ok) return file;
  const rules = parseRules(file.value.rules);
  if (!rules.ok) return damaged(`rules.${rules.error.field}`);
  const { seed } = file.value;
  if (typeof seed !== 'string' || seed.length > MAX_SEED_LENGTH) return damaged('seed');
  const species = rules.value.species.find((known) => known === file.value.species);
  if (!species && rules.value.species.length) return damaged('species');
  return replay(deal(rules.value, seed, species), file.value, { play, giveUp });
}
