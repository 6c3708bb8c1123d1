import { useSyncExternalStore } from 'react';
import { SETTING_KEYS } from '../progress/records';
import { useStored } from '../progress/storage';

const darkSystem = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  const query = darkSystem();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export function useIsDark(): boolean {
  const chosen = useStored(SETTING_KEYS.theme);
  const system = useSyncExternalStore(
    subscribe,
    () => darkSystem().matches,
    () => false,
  );
  return chosen === 'dark' || (chosen !== 'light' && system);
}
