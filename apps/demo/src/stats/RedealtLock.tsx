import type { FinishedGame } from '@games/core/progress';
import { createGame, createPuzzle, giveUp, play, toView, type View } from '@games/core/puzzle';
import { MastermindPuzzle, type MastermindPuzzleProps } from '@games/react';
import { useMemo, type ReactElement } from 'react';
import { lockOf } from '../daily/lock';
import type { LockName } from '../progress/keys';
import { dailyOf, ladderOf } from '../progress/results';
import { ladderLock } from '../puzzles/stages';

function dealAgain(day: number | undefined, puzzle: LockName, won: boolean): View | undefined {
  const made = createPuzzle(day === undefined ? ladderLock(puzzle) : lockOf(day));
  if (!made.ok) return undefined;
  const game = createGame(made.value);
  const ended = won ? play(game, game.secret) : giveUp(game);
  return ended.ok ? toView(ended.value) : undefined;
}

type Props = MastermindPuzzleProps & { result: FinishedGame };

/** A lock of which only the ending was kept. Its number deals it again. */
export function RedealtLock({ result, ...props }: Props): ReactElement | null {
  const [day, puzzle, won] = [
    dailyOf(result),
    ladderOf(result) ?? '1',
    result.view.status === 'won',
  ];
  const view = useMemo(() => dealAgain(day, puzzle, won), [day, puzzle, won]);
  return view ? <MastermindPuzzle {...props} view={view} /> : null;
}
