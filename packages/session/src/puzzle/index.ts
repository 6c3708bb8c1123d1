// A puzzle is a game of Mastermind whose clues have been played already, with one turn left.
import type { Result } from '@games/core';
import { checkGuess, fail, findBrokenClue, ok } from '@games/core/internal';
import { giveUp, play, restore, save, score, toView } from '@games/core/mastermind';
import type { Code, Feedback, Game, Rules, Turn, View } from '@games/core/mastermind';
import type { Puzzle } from '@games/core/puzzle';
import { createMastermindSession, type MastermindSession, type Names } from '../mastermind/session';
import { slowLocalSource } from '../sources/local';
import type { Source } from '../sources/source';
import type { Setup } from '../store';

/** If the answer were the code, the clue numbered `turn` would have said `wouldBe`. */
export type BreaksClue = {
  readonly code: 'breaks-clue';
  readonly turn: number;
  readonly clue: Turn;
  readonly wouldBe: Feedback;
};

export type PuzzleDeal = {
  rules: Rules;
  origin: unknown;
  seed?: string;
  fetch: (seed: string, isFirst: boolean) => Promise<Result<Puzzle>>;
};

/** Only one code fits every clue, so the view alone tells a wrong answer. It costs nothing. */
function checkAnswer(view: View, answer: Code): Result<Code> {
  const checked = checkGuess(view, answer);
  const broken = checked.ok ? findBrokenClue(view.history, answer) : -1;
  const clue = view.history[broken];
  return clue
    ? fail<BreaksClue>({
        code: 'breaks-clue',
        turn: broken + 1,
        clue,
        wouldBe: score(answer, clue.guess),
      })
    : checked;
}

function toGame({ rules, history, secret }: Puzzle): Game {
  return {
    rules: { ...rules, hardMode: false, maxTurns: history.length + 1 },
    secret,
    guesses: history.map(({ guess }) => guess),
  };
}

export function localPuzzle({ rules, origin, seed, fetch }: PuzzleDeal): Source<View, Code> {
  return slowLocalSource<Game, View, Code>({
    origin,
    seed,
    deal: (next, last) =>
      fetch(next, !last).then((puzzle) => (puzzle.ok ? ok(toGame(puzzle.value)) : puzzle)),
    rewind: (game) => ({
      rules: game.rules,
      secret: game.secret,
      guesses: game.guesses.slice(0, game.rules.maxTurns - 1),
    }),
    blankView: { rules: { ...rules, maxTurns: 1 }, status: 'playing', history: [], turnsLeft: 1 },
    play,
    giveUp,
    toView,
    save,
    restore,
  });
}

export function createPuzzleSession(
  setup: Setup<View, Code>,
  names: () => Names,
): MastermindSession {
  const session = createMastermindSession(setup, names, checkAnswer);
  return {
    ...session,
    open() {
      const close = session.open();
      if (session.getState().source.waiting) session.restart();
      return close;
    },
  };
}
