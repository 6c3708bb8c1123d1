import { useState, type Dispatch, type SetStateAction } from 'react';

/** State that goes back to `initial` when `scope` goes up. A late update from an old scope is dropped. */
export function useScopedState<T>(scope: number, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const [state, setState] = useState({ scope, value: initial });
  const read = (stored: typeof state): T => (stored.scope === scope ? stored.value : initial);
  const set = (action: SetStateAction<T>): void =>
    setState((old) =>
      old.scope > scope
        ? old
        : { scope, value: action instanceof Function ? action(read(old)) : action },
    );
  return [read(state), set];
}
