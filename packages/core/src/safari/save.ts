import { earlyEndingOf } from '../ending';
import { damaged, readSave, replay, writeFile, type Format, type SaveError } from '../formats/file';
import { isSeed } from '../random';
import type { Result } from '../result';
import { createGame, end, giveUp, play, type Game } from './game';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'safari', newest: 2 };

/** The safari as versioned JSON text. It holds the seed. */
export function save(game: Game): string {
  const { rules, seed, chases, endReason } = game;
  return writeFile(FORMAT, endReason ? 2 : 1, {
    rules,
    seed,
    moves: chases.flatMap(({ moves }) => moves),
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
  return replay(createGame({ rules, seed }), fields, { play, giveUp, end });
}
