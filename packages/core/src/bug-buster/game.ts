import type { EarlyEnding } from '../ending';
import { rulesOrThrow } from '../formats/rules';
import { assertSeed, drawOne, seededDraw } from '../random';
import type { Cell, Hop } from './grid';
import type { Species } from './habits';
import { dropCrumb, withHop } from './hop';
import { parseRules, type PresetName, type Rules } from './rules';

/** A whole game. Its seed foretells every hop, so show players its `View`. */
export type Game = EarlyEnding & {
  readonly rules: Rules;
  readonly seed: string;
  readonly species?: Species;
  readonly crumb?: Cell;
  /** The watched hops, then one for each pick. */
  readonly hops: readonly Hop[];
  readonly picks: readonly Cell[];
};

export type GameOptions = { readonly rules?: Partial<Rules>; readonly seed: string };

/**
 * Starts a game. Throws if the rules are impossible.
 * @example createGame({ seed: randomSeed() })
 */
export function createGame({
  rules: wanted = {},
  seed,
}: GameOptions | { readonly rules: PresetName; readonly seed: string }): Game {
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
