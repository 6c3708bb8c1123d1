import { endEarly, reasonOrThrow, type GameOver } from '../ending';
import { allCells } from '../bug-buster/grid';
import { dropCrumb, withHop } from '../bug-buster/hop';
import { checkSwat, type PlayError } from '../bug-buster/play';
import { rulesOrThrow } from '../formats/rules';
import { assertSeed, drawOne, seededDraw } from '../random';
import { ok, type Result } from '../result';
import { isOver, speciesToCome, type Chase, type Move } from './chase';
import { parseRules, type Rules } from './rules';
import { toView, type Played, type View } from './view';

/** A whole safari. Its seed foretells every hop, so show players its `View`. */
export type Game = Played & { readonly seed: string };

export type GameOptions = { readonly rules?: Partial<Rules>; readonly seed: string };

function hopOnce(chase: Chase, index: number, { rules, seed }: Game): Chase {
  const { hops, crumb } = withHop({
    ...chase,
    rules: { ...rules, start: chase.start },
    seed: `${seed}/bug ${index}`,
  });
  return { ...chase, hops, ...(crumb && { crumb }) };
}

/** Where a bug starts and the crumb lies are drawn apart from its species, so they give nothing away. */
function withNextBug(game: Game): Game {
  const { rules, seed, chases } = game;
  const draw = seededDraw(`${seed}/deal ${chases.length}`);
  const species = drawOne(speciesToCome(chases, rules), draw);
  const start = drawOne(allCells(rules), draw);
  const crumb = rules.species.includes('muncher') && dropCrumb(start, rules, draw);
  const chase = { species, start, ...(crumb && { crumb }), hops: [], moves: [] };
  return { ...game, chases: [...chases, hopOnce(chase, chases.length, game)] };
}

/**
 * Starts a safari, with the first bug's first hop made. Throws if the rules are impossible.
 * @example createGame({ seed: randomSeed() })
 */
export function createGame({ rules = {}, seed }: GameOptions): Game {
  assertSeed(seed);
  return withNextBug({ rules: rulesOrThrow(parseRules(rules)), seed, chases: [] });
}

/** Whether a move may be played now. */
export function checkMove(view: View, move: Move): Result<Move, PlayError> {
  return move === 'watch' && view.status === 'playing'
    ? ok(move)
    : checkSwat(view, move as Exclude<Move, 'watch'>);
}

/** Watches or swats, and the bug hops. After a catch or an escape, the next bug is there. A refusal costs nothing. */
export function play(game: Game, move: Move): Result<Game, PlayError> {
  const checked = checkMove(toView(game), move);
  if (!checked.ok) return checked;
  const earlier = game.chases.slice(0, -1);
  const present = game.chases.at(-1) as Chase;
  const chase = hopOnce(
    { ...present, moves: [...present.moves, checked.value] },
    earlier.length,
    game,
  );
  const next = { ...game, chases: [...earlier, chase] };
  return ok(
    isOver(chase, game.rules) && next.chases.length < game.rules.bugs ? withNextBug(next) : next,
  );
}

/** Ends a safari in play as a loss. The points of the bugs already caught stand. */
export function giveUp(game: Game): Result<Game, GameOver> {
  return endEarly(game, toView(game), { gaveUp: true });
}

/**
 * Ends a safari as `giveUp` does, for a reason of your own. Throws if that is blank or too long.
 * @example end(game, 'Time is up.')
 */
export function end(game: Game, reason: string): Result<Game, GameOver> {
  return endEarly(game, toView(game), { endReason: reasonOrThrow(reason) });
}
