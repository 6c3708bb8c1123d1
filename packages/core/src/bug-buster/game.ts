import { assertSeed, drawOne, seededDraw } from '../random';
import { fail, ok, type Result } from '../result';
import { rulesOrThrow } from '../validation';
import { canHop, isInside, sameCell, type Cell } from './grid';
import type { Species } from './habits';
import { dropCrumb, withHop } from './hop';
import { parseRules, type Rules } from './rules';
import { toView, type Hop, type View } from './view';

/** A whole game. Its seed foretells every hop, so show players its `View`. */
export type Game = {
  readonly rules: Rules;
  readonly seed: string;
  readonly species?: Species;
  readonly crumb?: Cell;
  /** The watched hops, then one for each pick. */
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
  const rules = rulesOrThrow(parseRules(wanted));
  return deal(
    rules,
    seed,
    rules.species.length ? drawOne(rules.species, seededDraw(`${seed}/species`)) : undefined,
  );
}

/** Sets the garden up, and makes the hops that the player only watches. */
export function deal(rules: Rules, seed: string, species: Species | undefined): Game {
  // The crumb is there whenever a muncher might be, so it gives nothing away.
  const crumb =
    rules.species.includes('muncher') && dropCrumb(rules.start, rules, seededDraw(`${seed}/crumb`));
  let game: Game = {
    rules,
    seed,
    ...(species && { species }),
    ...(crumb && { crumb }),
    hops: [],
    picks: [],
  };
  while (game.hops.length < rules.watch) game = withHop(game);
  return game;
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
