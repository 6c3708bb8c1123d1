import type { Code } from '../mastermind/code';
import { play, toView, type Game, type PlayError } from '../mastermind/game';
import { ok, type Result } from '../result';
import { stageOf } from './engine';

/**
 * Like `play`, but the answer is the one that leaves the most codes, as far as a
 * sample can tell where they are too many to list. The game's secret is only a stand-in,
 * swapped at each move for one that fits every answer so far.
 * Under rules too large for the solver, the secret stays and this is `play`.
 */
export function playTrickster(game: Game, guess: Code): Result<Game, PlayError> {
  const played = play(game, guess);
  if (!played.ok) return played;
  const stage = stageOf(toView(game));
  if (!stage.ok) return played;

  const code = played.value.guesses.at(-1) as Code;
  const sizes = stage.value.sizesAfter(code);
  // Ties go to the lowest answer, so it concedes only when it must.
  const answer = sizes.indexOf(Math.max(...sizes.filter(Boolean)));
  return ok({ ...played.value, secret: stage.value.codeGiving(code, answer) });
}
