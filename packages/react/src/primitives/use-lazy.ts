import { useEffect, useState } from 'react';
import { importAgain } from './import-again';

export type Loader<T> = () => Promise<{ default: T }>;

/**
 * A module's default export, loaded after mount. Unlike `React.lazy`, a failed load leaves the
 * game playing, and is tried again whenever `retryKey` changes.
 */
export function useLazy<T>(
  load: Loader<T> | false,
  retryKey?: unknown,
): { loaded?: T; failed?: boolean } {
  const [state, setState] = useState<{ loaded?: T; failed?: boolean }>({});
  useEffect(() => {
    if (!load || state.loaded) return;
    importAgain(load, 'default').then(
      (module) => setState({ loaded: module.default }),
      () => setState({ failed: true }),
    );
  }, [load, retryKey, state.loaded]);
  return load ? state : {};
}
