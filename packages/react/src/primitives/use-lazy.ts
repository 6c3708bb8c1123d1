import { useEffect, useState } from 'react';

export type Loader<T> = () => Promise<{ default: T }>;

type Loading<T> = { loaded?: T; failures: number };

/**
 * A module's default export, loaded after mount. Unlike `React.lazy`, a failed load leaves the
 * game playing, and is tried again whenever `retryKey` changes.
 */
export function useLazy<T>(load: Loader<T> | false, retryKey?: unknown): Loading<T> {
  const [state, setState] = useState<Loading<T>>({ failures: 0 });
  useEffect(() => {
    if (!load || state.loaded) return;
    load().then(
      (module) => setState({ loaded: module.default, failures: 0 }),
      () => setState(({ failures }) => ({ failures: failures + 1 })),
    );
  }, [load, retryKey, state.loaded]);
  return load ? state : { failures: 0 };
}
