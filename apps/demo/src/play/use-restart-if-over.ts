import { useRef, type RefObject } from 'react';

type Actions = { restart: () => void };

/** Pass `actionsRef` to the page's game. A game still in play is left alone. */
export function useRestartIfOver<Own extends Actions>(): {
  actionsRef: RefObject<Own | null>;
  restartIfOver: () => void;
} {
  const actionsRef = useRef<Own>(null);
  function restartIfOver(): void {
    if (!document.querySelector('[data-game][data-status="playing"]'))
      actionsRef.current?.restart();
  }
  return { actionsRef, restartIfOver };
}
