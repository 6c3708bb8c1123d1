import { useEffect, useRef, type RefObject } from 'react';

/** After the player's own guess, brings the next row out from under a phone's sticky controls. */
export function useRowInSight(turn: number, typing: boolean): RefObject<HTMLLIElement | null> {
  const row = useRef<HTMLLIElement>(null);
  const typedOn = useRef(NaN);
  useEffect(() => {
    if (typing) typedOn.current = turn;
    // The stylesheet gives rows a scroll margin only where the controls can cover them.
    else if (row.current && typedOn.current === turn - 1) {
      if (parseFloat(getComputedStyle(row.current).scrollMarginBottom))
        row.current.scrollIntoView({ block: 'nearest' });
    }
  }, [turn, typing]);
  return row;
}
