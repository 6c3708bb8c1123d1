import type { Cell, CellOdds, View } from '@games/core/bug-buster';
import { useEffect, useState } from 'react';
import { useLazy } from '../dom/use-lazy';
import type { Source } from '../session/use-source';

const loadOdds = (): Promise<{ default: (view: View) => CellOdds[] }> => import('./odds');

export type Odds = {
  /** Each valid pick's chance, while the player has the odds showing. */
  odds?: readonly CellOdds[];
  oddsShown: boolean;
  /** Shows or hides the odds. Each turn on which they show counts as one hint. */
  toggleOdds: () => void;
};

export function useOdds(view: View, source: Source<View, Cell>, allowed: boolean): Odds {
  const { step, hintsUsed, hintedTurn = 0, update } = source;
  const [wanted, setWanted] = useState(false);
  const oddsShown = allowed && wanted;
  const odds = useLazy(oddsShown && loadOdds, step)?.(view);
  const turn = view.history.length + 1;
  useEffect(() => {
    if (odds?.length && hintedTurn < turn) update({ hintsUsed: hintsUsed + 1, hintedTurn: turn });
  });
  return { odds, oddsShown, toggleOdds: () => setWanted(!wanted) };
}
