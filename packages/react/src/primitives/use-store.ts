import { useEffect, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';

/** React 18 warns of a layout effect on a server, where no effect runs. */
export const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** Makes a value once for each key, so that objects written inline do not make it again. */
export function useKeyed<T>(key: string, create: () => T): T {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for all that `create` reads
  return useMemo(() => create(), [key]);
}

type Subscribable<State> = {
  subscribe: (listener: () => void) => () => void;
  getState: () => State;
  getOpeningState: () => State;
};

export function useStore<State>({
  subscribe,
  getState,
  getOpeningState,
}: Subscribable<State>): State {
  return useSyncExternalStore(subscribe, getState, getOpeningState);
}
