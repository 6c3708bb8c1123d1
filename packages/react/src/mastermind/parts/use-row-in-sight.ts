import { useRef, type RefObject } from 'react';
import { useEffectBeforePaint } from '../../shared/use-store';

/** Keeps a row in sight where the rows scroll inside the board. It never scrolls the host's page. */
export function useRowInSight(turn: number): RefObject<HTMLDivElement | null> {
  const rows = useRef<HTMLDivElement>(null);
  useEffectBeforePaint(() => {
    const scroller = rows.current;
    if (!scroller) return;
    const reveal = (): void => {
      const row = scroller.querySelector<HTMLElement>(`[data-turn="${turn}"]`);
      // As far up as the row allows, so that the most clues show above it.
      if (row) scroller.scrollTop = row.offsetTop + row.offsetHeight - scroller.clientHeight + 1;
    };
    reveal();
    if (typeof ResizeObserver === 'undefined') return;
    const observer = new ResizeObserver(reveal);
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [turn]);
  return rows;
}
