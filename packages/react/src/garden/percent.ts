import type { Cell, CellOdds } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';

export const toPercent = (chance: number): number => Math.round(chance * 100);

/** A cell's chance as the player is told it, if it has one. */
export function percentAt(cell: Cell, odds: readonly CellOdds[] | undefined): number | undefined {
  const chance = odds?.find((other) => sameCell(cell, other));
  return chance && toPercent(chance.probability);
}
