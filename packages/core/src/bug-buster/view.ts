import { deriveStatus, type Status } from '../result';
import type { Game } from './game';
import { reachableFrom, sameCell, type Cell } from './grid';
import type { Rules } from './rules';

export type Hop = { readonly from: Cell; readonly to: Cell };

export type Turn = Hop & { readonly pick: Cell; readonly caught: boolean };

/** What the player may know. */
export type View = {
  readonly rules: Rules;
  readonly status: Status;
  readonly bug: Cell;
  /** The valid picks: every cell where the bug can land. Empty once the game is over. */
  readonly reachable: readonly Cell[];
  readonly history: readonly Turn[];
  readonly turnsLeft: number;
  /** 100, less an equal share for each miss, rounded. */
  readonly score: number;
};

export function toView({ rules, hops, picks }: Game): View {
  const history = picks.map((pick, index): Turn => {
    const hop = hops[index] as Hop;
    return { ...hop, pick, caught: sameCell(pick, hop.to) };
  });
  const turnsLeft = rules.maxTurns - history.length;
  const status = deriveStatus(history.at(-1)?.caught === true, turnsLeft);
  const bug = hops.at(-1)?.to ?? rules.start;
  return {
    rules,
    status,
    bug,
    reachable: status === 'playing' ? reachableFrom(bug, rules) : [],
    history,
    turnsLeft,
    score: Math.round((100 * (turnsLeft + (status === 'won' ? 1 : 0))) / rules.maxTurns),
  };
}
