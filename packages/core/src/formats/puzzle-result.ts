import * as v from 'valibot';
import { presets } from '../mastermind/rules';
import { cluesOf, toView, type View } from '../puzzle/game';
import { replayLock } from '../puzzle/save';
import { ok, type Result } from '../result';
import { codeFrom, codeText } from './code-text';
import type { SaveError } from './file';
import { shorten } from './preset-name';
import { earlyEnding, parseShape } from './shape';

const codes = v.array(v.pipe(v.string(), v.regex(/^[\da-z]{2,8}$/), v.transform(codeFrom)));

const schema = v.object({
  rules: v.unknown(),
  secret: v.pipe(v.string(), v.transform(codeFrom)),
  clues: codes,
  moves: codes,
  ...earlyEnding,
});

export function writePuzzle(view: View): object {
  return {
    rules: shorten(presets, view.rules),
    secret: view.secret && codeText(view.secret),
    clues: cluesOf(view).map(({ guess }) => codeText(guess)),
    moves: view.attempts.map(codeText),
  };
}

export function readPuzzle(input: unknown): Result<View, SaveError> {
  const stored = parseShape(schema, input);
  const game = stored.ok ? replayLock(stored.value) : stored;
  return game.ok ? ok(toView(game.value)) : game;
}
