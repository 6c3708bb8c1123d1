import { damaged, readSave, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { isSeed } from '../random';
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
  const file = readSave(text, FORMAT, parseRules);
  if (!file.ok) return file;
  const { rules, fields } = file.value;
  const { seed } = fields;
  if (!isSeed(seed)) return damaged('seed');
  const species = rules.species.find((known) => known === fields.species);
  if (!species && rules.species.length) return damaged('species');
  return replay(deal(rules, seed, species), fields, { play, giveUp });
}
