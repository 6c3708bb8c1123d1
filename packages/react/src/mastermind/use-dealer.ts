import { useContext, useEffect } from 'react';
import { InPage } from '../primitives/in-page';
import { useKeyed } from '../primitives/use-store';

type Deal = <Dealt>(ask: (isWanted: () => boolean) => Promise<Dealt>) => Promise<Dealt>;

function createDealer(): { deal: Deal; open: () => () => void } {
  const unanswered = new Set<() => void>();
  let isOpen = false;
  return {
    deal: (ask) =>
      new Promise((resolve, reject) => {
        function send(): void {
          void ask(() => isOpen && unanswered.has(send))
            .finally(() => unanswered.delete(send))
            .then(resolve, reject);
        }
        unanswered.add(send);
        if (isOpen) send();
      }),
    open() {
      isOpen = true;
      unanswered.forEach((send) => send());
      return () => void (isOpen = false);
    },
  };
}

/** A lock is worked on only while the game with this key is in the page. One that comes back asks again. */
export function useDealer(key: string): Deal {
  const { deal, open } = useKeyed(key, createDealer);
  const isInPage = useContext(InPage);
  useEffect(() => (isInPage ? open() : undefined), [open, isInPage]);
  return deal;
}
