import { earlyEndingOf } from '../ending';
import { damaged, readSave, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { isSeed } from '../random';
import type { Result } from '../result';
import { deal, type Game } from './game';
import { end, giveUp, play } from './play';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'bug-buster', newest: 3 };

/** The game as versioned JSON text. It holds the seed and the species. */
export function save(game: Game): string {
  const { rules, seed, species, picks, gaveUp, endReason } = game;
  const version = gaveUp ? 2 : 1;
  return writeFile(FORMAT, endReason ? 3 : version, {
    rules,
    seed,
    species,
    moves: picks,
    ...earlyEndingOf(game),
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
  return replay(deal(rules, seed, species), fields, { play, giveUp, end });
}
