import { assertSeed } from '../random';
import { fail, ok, type Result } from '../result';
import { rulesOrThrow } from '../validation';
import { canHop, isInside, move, sameCell, type Cell } from './grid';
import { parseRules, type Rules } from './rules';
import { toView, type Hop, type View } from './view';

/** A whole game. Its seed foretells every hop, so show players its `View`. */
export type Game = {
  readonly rules: Rules;
  readonly seed: string;
  readonly hops: readonly Hop[];
  readonly picks: readonly Cell[];
};

export type GameOptions = { readonly rules?: Partial<Rules>; readonly seed: string };

export type PlayError = {
  readonly code: 'game-over' | 'outside-grid' | 'not-adjacent' | 'must-move';
};

/**
 * Starts a game. Throws if the rules are impossible.
 * @example createGame({ seed: randomSeed() })
 */
export function createGame({ rules: wanted = {}, seed }: GameOptions): Game {
  assertSeed(seed);
  return { rules: rulesOrThrow(parseRules(wanted)), seed, hops: [], picks: [] };
}

/** Each hop has a seed of its own, so there is no other random state to carry. */
function withHop(game: Game): Game {
  const { rules, seed, hops } = game;
  const from = hops.at(-1)?.to ?? rules.start;
  return { ...game, hops: [...hops, { from, to: move(from, rules, `${seed}/${hops.length}`) }] };
}

/** Whether a cell may be picked now. */
export function checkPick({ status, rules, bug }: View, cell: Cell): Result<Cell, PlayError> {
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
