import { useCallback, useState, type Dispatch, type SetStateAction } from 'react';

/** State that goes back to `initial` when `scope` goes up. A late update from an old scope is dropped. */
export function useScopedState<T>(scope: number, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const [state, setState] = useState({ scope, value: initial });
  const [blank] = useState(initial);
  // Stable within a scope, so that effects can depend on it.
  const set = useCallback(
    (action: SetStateAction<T>) =>
      setState((old) => {
        const value = old.scope === scope ? old.value : blank;
        return old.scope > scope
          ? old
          : { scope, value: action instanceof Function ? action(value) : action };
      }),
    [scope, blank],
  );
  return [state.scope === scope ? state.value : blank, set];
}
