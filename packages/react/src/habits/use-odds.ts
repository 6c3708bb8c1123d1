import type { CellOdds, View } from '@games/core/bug-buster';
import { useEffect, useRef, useState } from 'react';
import { useLazy } from '../dom/use-lazy';

const loadOdds = (): Promise<{ default: (view: View) => CellOdds[] }> => import('./odds');

export type Odds = {
  /** Each valid pick's chance, while the player has the odds showing. */
  odds?: readonly CellOdds[];
  oddsShown: boolean;
  /** Shows or hides the odds. Each turn on which they show counts as one hint. */
  toggleOdds: () => void;
};

export function useOdds(view: View, step: number, allowed: boolean, recordHint: () => void): Odds {
  const [wanted, setWanted] = useState(false);
  const oddsShown = allowed && wanted;
  const odds = useLazy(oddsShown && loadOdds, step)?.(view);
  const counted = useRef(-1);
  useEffect(() => {
    if (!odds?.length || counted.current === step) return;
    counted.current = step;
    recordHint();
  });
  return { odds, oddsShown, toggleOdds: () => setWanted(!wanted) };
}
