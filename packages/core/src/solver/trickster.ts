import type { Code } from '../mastermind/code';
import { checkGuess, toView, type PlayError, type View } from '../mastermind/game';
import { ok, type Result } from '../result';
import { analyse, toPlayerCode, type SolverError } from './position';
import { codeAt, pack, partition } from './space';

/**
 * Plays against an opponent with no password, who gives the answer that leaves the most codes.
 * The view is the whole state: begin with the view of any new game.
 */
export function playTrickster(view: View, guess: Code): Result<View, PlayError | SolverError> {
  const checked = checkGuess(view, guess);
  if (!checked.ok) return checked;
  const analysis = analyse(view);
  if (!analysis.ok) return analysis;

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
  // Any code in that part gives every answer so far, and can be shown at the end.
  const secret = toPlayerCode(analysis.value, codeAt(space, largest[largest.length >>> 1]!));
  return ok(
    toView({ rules, secret, guesses: [...view.history.map((turn) => turn.guess), checked.value] }),
  );
}
