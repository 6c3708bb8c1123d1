import type { Code } from '../mastermind/code';
import { play, toView, type Game, type PlayError } from '../mastermind/game';
import { ok, type Result } from '../result';
import { analyse, toPlayerCode } from './position';
import { codeAt, pack, partition } from './space';

/**
 * Like `play`, but the answer is the one that leaves the most codes. The game's secret is only a
 * stand-in, swapped at each move for one that fits every answer so far.
 * Under rules too large for the solver, the secret stays and this is `play`.
 */
export function playTrickster(game: Game, guess: Code): Result<Game, PlayError> {
  const played = play(game, guess);
  if (!played.ok) return played;
  const analysis = analyse(toView(game));
  if (!analysis.ok) return played;

  const { rules, space, codes } = analysis.value;
  const parts = partition(
    space,
    pack(
      space,
      guess.map((symbol) => symbol - rules.min),
    ),
    codes,
  );
  // Ties go to the lowest answer, so it concedes only when it must.
  const largest = parts.reduce((kept, part) => (part.length > kept.length ? part : kept));
  const secret = toPlayerCode(analysis.value, codeAt(space, largest[largest.length >>> 1]!));
  return ok({ ...played.value, secret });
}
