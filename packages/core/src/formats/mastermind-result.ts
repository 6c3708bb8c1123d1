import * as v from 'valibot';
import {
  end,
  giveUp,
  parseRules,
  play,
  presets,
  toView,
  type Game,
  type View,
} from '../mastermind';
import { checkCode } from '../mastermind/code';
import { ok, type Result } from '../result';
import { codeFrom, codeText } from './code-text';
import { damaged, replay, type SaveError } from './file';
import { earlyEnding, parseShape } from './shape';
import { shorten } from './preset-name';

const schema = v.object({
  rules: v.unknown(),
  secret: v.string(),
  moves: v.array(v.pipe(v.string(), v.regex(/^[\da-z]{2,8}$/))),
  ...earlyEnding,
});

export function writeMastermind({ rules, secret, history }: View): object {
  return {
    rules: shorten(presets, rules),
    secret: secret && codeText(secret),
    moves: history.map(({ guess }) => codeText(guess)),
  };
}

export function readMastermind(input: unknown): Result<View, SaveError> {
  const stored = parseShape(schema, input);
  if (!stored.ok) return stored;
  const rules = parseRules(stored.value.rules);
  if (!rules.ok) return damaged('rules');
  const secret = checkCode(codeFrom(stored.value.secret), rules.value, 'secret');
  if (!secret.ok) return damaged('secret');
  const start: Game = { rules: rules.value, secret: secret.value, guesses: [] };
  const moves = stored.value.moves.map(codeFrom);
  const game = replay(start, { ...stored.value, moves }, { play, giveUp, end });
  return game.ok ? ok(toView(game.value)) : game;
}
