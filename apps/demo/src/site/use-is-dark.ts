import { useSyncExternalStore } from 'react';
import { useSetting } from '../progress/settings';

const darkSystem = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  const query = darkSystem();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export function useIsDark(): boolean {
  const chosen = useSetting('theme');
  const system = useSyncExternalStore(
    subscribe,
    () => darkSystem().matches,
    () => false,
  );
  return chosen === 'dark' || (chosen !== 'light' && system);
}
