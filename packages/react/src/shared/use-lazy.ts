import { useEffect, useState } from 'react';

/**
 * A module's default export, loaded after mount. Unlike `React.lazy`, a failed load leaves the
 * game playing, and is tried again whenever `retryKey` changes.
 */
export function useLazy<T>(
  load: (() => Promise<{ default: T }>) | false | undefined,
  retryKey?: unknown,
): T | undefined {
  const [module, setModule] = useState<{ default: T }>();
  useEffect(() => {
    if (load) load().then(setModule, () => undefined);
  }, [load, retryKey]);
  return load ? module?.default : undefined;
}
