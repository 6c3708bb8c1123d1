import * as v from 'valibot';
import {
  giveUp,
  parseRules,
  parseSecret,
  play,
  presets,
  toView,
  type Game,
  type View,
} from '../mastermind';
import { ok, type Result } from '../result';
import { damaged, replay, type SaveError } from './file';
import { parseShape } from './shape';
import { expand, shorten } from './preset-name';

const schema = v.object({
  rules: v.unknown(),
  secret: v.string(),
  moves: v.array(v.pipe(v.string(), v.regex(/^\d{2,8}$/))),
  gaveUp: v.optional(v.boolean()),
});

export function writeMastermind({ rules, secret, history }: View): object {
  return {
    rules: shorten(presets, rules),
    secret: secret?.join(''),
    moves: history.map(({ guess }) => guess.join('')),
  };
}

export function readMastermind(input: unknown): Result<View, SaveError> {
  const stored = parseShape(schema, input);
  if (!stored.ok) return stored;
  const rules = parseRules(expand(presets, stored.value.rules));
  if (!rules.ok) return damaged('rules');
  const secret = parseSecret(stored.value.secret, rules.value);
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules: rules.value, secret: secret.value, guesses: [] };
  const moves = stored.value.moves.map((move) => Array.from(move, Number));
  const game = replay(start, { ...stored.value, moves }, { play, giveUp });
  return game.ok ? ok(toView(game.value)) : game;
}
