import { useRef, type RefObject } from 'react';
import { useEffectBeforePaint } from '../../shared/use-store';

/**
 * Keeps a row in sight where the rows scroll inside the board, unless that would hide the row that
 * a hint points at. It never scrolls the host's page.
 */
export function useRowInSight(turn: number, litTurn?: number): RefObject<HTMLDivElement | null> {
  const rows = useRef<HTMLDivElement>(null);
  useEffectBeforePaint(() => {
    const scroller = rows.current;
    if (!scroller) return;
    const reveal = (): void => {
      const [row, lit] = [turn, litTurn].map((number) =>
        scroller.querySelector<HTMLElement>(`[data-turn="${number}"]`),
      );
      if (!row) return;
      // As far up as the row allows, so that the most clues show above it.
      const top = row.offsetTop + row.offsetHeight - scroller.clientHeight + 1;
      scroller.scrollTop = Math.min(top, lit?.offsetTop ?? top);
    };
    reveal();
    if (typeof ResizeObserver === 'undefined') return;
    const observer = new ResizeObserver(reveal);
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [turn, litTurn]);
  return rows;
}
