import { earlyEndingOf } from '../ending';
import { damaged, readSave, replay, writeFile, type Format, type SaveError } from '../formats/file';
import type { Result } from '../result';
import { checkCode, type Code } from './code';
import { end, giveUp, play, type Game } from './game';
import { parseRules } from './rules';

const FORMAT: Format = { name: 'mastermind', newest: 3 };

/** The game as versioned JSON text. It holds the secret. */
export function save(game: Game): string {
  const { rules, secret, guesses, gaveUp, endReason } = game;
  const version = gaveUp || rules.alphabet ? 2 : 1;
  return writeFile(FORMAT, endReason ? 3 : version, {
    rules,
    secret,
    moves: guesses,
    ...earlyEndingOf(game),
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
  return replay(start, fields, { play, giveUp, end });
}
