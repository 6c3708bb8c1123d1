import type { Code } from '../mastermind/code';
import { play, toView, type Game, type PlayError } from '../mastermind/game';
import { ok, type Result } from '../result';
import { stageOf } from './engine';
import { skillFrom, winningAnswer, type Stage } from './stage';

/** The password that the trickster would now claim to have had. */
export function dodge(stage: Stage, guess: Code): Code {
  const sizes = stage.sizesAfter(guess);
  // Ties go to the lowest answer, so it concedes only when it must.
  return stage.codeGiving(guess, sizes.indexOf(Math.max(...sizes.filter(Boolean))));
}

/** Against the trickster only a guess's worst answer counts, so guesses are chosen and graded by that. */
export function againstTrickster(stage: Stage): Stage {
  const leftBy = (guess: Code): number =>
    Math.max(0, ...stage.sizesAfter(guess).slice(0, winningAnswer(stage.rules)).filter(Boolean));
  return {
    ...stage,
    dodges: true,
    choose: () => stage.choose('minimax'),
    skillOf: (guess, coached) =>
      skillFrom(Math.log1p(stage.count), Math.log1p(leftBy(guess)), Math.log1p(leftBy(coached))),
    after: (turn) => againstTrickster(stage.after(turn)),
  };
}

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
  return ok({ ...played.value, secret: dodge(stage.value, code) });
}
