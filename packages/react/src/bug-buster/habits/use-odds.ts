import type { CellOdds } from '@games/core/bug-buster';
import type { Board } from '@games/session/games/bug-buster';
import { useEffect } from 'react';
import type { Hints } from '../../primitives/game';

/** Odds on show count as one hint a turn, unless the board is a turn behind. */
export function useOddsAsHint(
  odds: readonly CellOdds[] | undefined,
  { phase }: Board<unknown>,
  hints: Hints,
): void {
  useEffect(() => {
    if (odds?.length && phase.name !== 'swatting' && !hints.step) hints.recordStep(1);
  });
}
