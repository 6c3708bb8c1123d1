import { useEffect } from 'react';
import { helpOfferKey, type ResultKind } from './keys';
import { useStored, write } from './storage';

/** A game's `offerHelp`: true on the first visit to it, and never after. */
export function useHelpOffer(game: ResultKind): boolean {
  const key = helpOfferKey(game);
  const isNew = useStored(key) === null;
  useEffect(() => {
    if (!isNew) return;
    // Noted on leaving, since a page may mount a game for a moment before it has read its address.
    const note = (): void => write(key, 'yes');
    addEventListener('pagehide', note);
    return () => removeEventListener('pagehide', note);
  }, [key, isNew]);
  return isNew;
}
