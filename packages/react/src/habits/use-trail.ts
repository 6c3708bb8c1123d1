import type { Hop, View } from '@games/core/bug-buster';
import { useEffect } from 'react';
import { useScopedState } from '../session/use-scoped-state';

const HOP_MS = 600;

/** The hops to draw. The watched ones appear one by one, until a pick cuts the show short. */
export function useTrail({ watched, history }: View, gameId: number): readonly Hop[] {
  const [shown, setShown] = useScopedState(gameId, 0);
  const watching = !history.length && shown < watched.length;
  useEffect(() => {
    if (!watching) return;
    const still = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
    const timer = setTimeout(() => setShown(still ? Infinity : shown + 1), still ? 0 : HOP_MS);
    return () => clearTimeout(timer);
  }, [watching, shown, setShown]);
  return watching ? watched.slice(0, shown) : [...watched, ...history];
}
