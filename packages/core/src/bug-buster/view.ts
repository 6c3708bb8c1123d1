import { earlyEndingOf, type EarlyEnding } from '../ending';
import { deriveStatus, type Status } from '../result';
import type { Game } from './game';
import { reachableFrom, sameCell, type Cell, type Hop } from './grid';
import type { Species } from './habits';
import type { Rules } from './rules';

export type Turn = Hop & { readonly pick: Cell; readonly caught: boolean };

/** What the player may know. */
export type View = EarlyEnding & {
  readonly rules: Rules;
  readonly status: Status;
  readonly bug: Cell;
  /** The valid picks: every cell where the bug can land. Empty once the game is over. */
  readonly reachable: readonly Cell[];
  readonly crumb?: Cell;
  /** The hops made before the first pick. */
  readonly watched: readonly Hop[];
  readonly history: readonly Turn[];
  readonly turnsLeft: number;
  /** 100, less an equal share for each miss, rounded. A game that is ended early scores nothing. */
  readonly score: number;
  /** Present only once a game with habits is over. */
  readonly species?: Species;
};

export function toView(game: Omit<Game, 'seed'>): View {
  const { rules, hops, picks, crumb, species } = game;
  const ending = earlyEndingOf(game);
  const history = picks.map((pick, index): Turn => {
    const hop = hops[rules.watch + index] as Hop;
    return { ...hop, pick, caught: sameCell(pick, hop.to) };
  });
  const turnsLeft = rules.maxTurns - history.length;
  const status = ending ? 'lost' : deriveStatus(history.at(-1)?.caught === true, turnsLeft);
  const bug = hops.at(-1)?.to ?? rules.start;
  return {
    rules,
    status,
    bug,
    reachable: status === 'playing' ? reachableFrom(bug, rules) : [],
    ...(crumb && { crumb }),
    watched: hops.slice(0, rules.watch),
    history,
    turnsLeft,
    score: ending
      ? 0
      : Math.round((100 * (turnsLeft + (status === 'won' ? 1 : 0))) / rules.maxTurns),
    ...(species && status !== 'playing' && { species }),
    ...ending,
  };
}
