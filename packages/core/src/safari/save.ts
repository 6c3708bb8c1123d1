import { damaged, readFile, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { MAX_SEED_LENGTH } from '../random';
import type { Result } from '../result';
import { createGame, giveUp, play, type Game } from './game';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'safari', newest: 1 };

/** The safari as versioned JSON text. It holds the seed. */
export function save({ rules, seed, chases, gaveUp }: Game): string {
  return writeFile(FORMAT, 1, {
    rules,
    seed,
    moves: chases.flatMap(({ moves }) => moves),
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
  return replay(createGame({ rules: rules.value, seed }), file.value, { play, giveUp });
}
