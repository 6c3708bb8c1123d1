// A lock is played on Mastermind's board: its clues are the rows, and its answers are the moves.
import type { Result } from '@games/core';
import { fail, findBrokenClue, ok } from '@games/core/internal';
import { score } from '@games/core/mastermind';
import type { Code, Feedback, Rules, Turn, View as BoardView } from '@games/core/mastermind';
import { createGame, end, giveUp, play, restore, save, toView } from '@games/core/puzzle';
import type { Game, Puzzle, View } from '@games/core/puzzle';
import { slowLocalSource } from '../../engine/sources/local';
import type { Source } from '../../engine/sources/source';
import type { Setup } from '../../engine/state-holder';
import type { MastermindSession } from '../../peg-board/session';
import { createMastermindSession, type BoardOptions } from '../mastermind/session';

/** If `answer` were the code, the clue numbered `turn` would have said `wouldBe`. */
export type BreaksClue = {
  readonly code: 'breaks-clue';
  readonly turn: number;
  readonly clue: Turn;
  readonly wouldBe: Feedback;
  readonly answer?: Code;
};

type PuzzleDeal = {
  rules: Rules;
  origin: unknown;
  seed?: string;
  fetch: (seed: string, isFirst: boolean) => Promise<Result<Puzzle>>;
};

/** Only one code fits every clue, so the view alone tells a wrong answer. */
function whyWrong({ history }: BoardView, answer: Code): BreaksClue | undefined {
  const broken = findBrokenClue(history, answer);
  const clue = history[broken];
  if (!clue) return undefined;
  return {
    code: 'breaks-clue',
    turn: broken + 1,
    clue,
    wouldBe: score(answer, clue.guess),
    answer,
  };
}

export function blankLock(rules: Rules): View {
  const oneTurn = { ...rules, maxTurns: 1 };
  return { rules: oneTurn, status: 'playing', history: [], turnsLeft: 1, attempts: [] };
}

export function localPuzzle({ rules, origin, seed, fetch }: PuzzleDeal): Source<View, Code> {
  return slowLocalSource<Game, View, Code>({
    origin,
    seed,
    deal: (next, last) =>
      fetch(next, !last).then((puzzle) => (puzzle.ok ? ok(createGame(puzzle.value)) : puzzle)),
    dealOf: ({ secret }) => secret.join(),
    rewind: createGame,
    blankView: blankLock(rules),
    play,
    end,
    giveUp,
    toView,
    save,
    restore,
  });
}

export function createPuzzleSession(
  setup: Setup<BoardView, Code>,
  options: BoardOptions,
): MastermindSession {
  return createMastermindSession(setup, options, {
    can: { hold: false, suggest: false, afterwards: 'walkthrough' },
    checkUndo: () => fail({ code: 'nothing-to-undo' }),
    whyWrong,
  });
}
