import { endEarly, reasonOrThrow, type GameOver } from '../ending';
import { fail, ok, type Result, type Status } from '../result';
import type { Game } from './game';
import { canHop, isInside, sameCell, type Cell, type Grid } from './grid';
import { withHop } from './hop';
import { toView, type View } from './view';

export type PlayError = {
  readonly code: 'game-over' | 'outside-grid' | 'not-adjacent' | 'must-move';
};

/** Whether a cell may be picked now. */
export function checkPick(view: View, cell: Cell): Result<Cell, PlayError> {
  return checkSwat(view, cell);
}

export function checkSwat(
  { status, rules, bug }: { status: Status; rules: Grid; bug: Cell },
  cell: Cell,
): Result<Cell, PlayError> {
  if (status !== 'playing') return fail({ code: 'game-over' });
  // A server may pass on whatever a request held.
  if (!cell || !isInside(cell, rules)) return fail({ code: 'outside-grid' });
  if (canHop(bug, cell, rules)) return ok({ x: cell.x, y: cell.y });
  return fail({ code: sameCell(cell, bug) ? 'must-move' : 'not-adjacent' });
}

/** Swats a cell, and the bug hops. A refusal costs no chance, no score and no random draw. */
export function play(game: Game, cell: Cell): Result<Game, PlayError> {
  const pick = checkPick(toView(game), cell);
  return pick.ok ? ok({ ...withHop(game), picks: [...game.picks, pick.value] }) : pick;
}

/** Ends a game in play as a loss, with no score. */
export function giveUp(game: Game): Result<Game, GameOver> {
  return endEarly(game, toView(game), { gaveUp: true });
}

/**
 * Ends a game as `giveUp` does, for a reason of your own. Throws if that is blank or too long.
 * @example end(game, 'Time is up.')
 */
export function end(game: Game, reason: string): Result<Game, GameOver> {
  return endEarly(game, toView(game), { endReason: reasonOrThrow(reason) });
}
