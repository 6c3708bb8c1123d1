import type { CellOdds, View } from '@games/core/bug-buster';
import { useEffect } from 'react';
import type { Hints } from '../../shared/game';
import { useLazy } from '../../shared/use-lazy';

const loadOdds = (): Promise<{ default: (view: View) => CellOdds[] }> => import('./odds');

/** The odds, while they are shown. They count as one hint a turn, unless the board is a turn behind. */
export function useOdds(
  view: View,
  shown: boolean,
  hints: Hints | false,
): readonly CellOdds[] | undefined {
  const odds = useLazy(shown && loadOdds, view.turnsLeft).loaded?.(view);
  useEffect(() => {
    if (odds?.length && hints && !hints.step) hints.recordStep(1);
  });
  return odds;
}
