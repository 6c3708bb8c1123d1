import { isValidElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useSyncExternalStore } from 'react';

/** React 18 warns of a layout effect on a server, where no effect runs. */
export const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** Makes a value once for each key. It is state and not a memo, which Fast Refresh would throw away. */
export function useKeyed<T>(key: string, create: () => T): T {
  const [kept, keep] = useState(() => ({ key, value: create() }));
  if (kept.key === key) return kept.value;
  const value = create();
  keep({ key, value });
  return value;
}

const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/** Compares data by value. The games' event handlers always act on the present game, so any two are alike. */
function isAlike(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (isValidElement(one) && isValidElement(other))
    return one.type === other.type && one.key === other.key && isAlike(one.props, other.props);
  if (!isData(one) || !isData(other)) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => {
      const areHandlers = /^on[A-Z]/.test(key) && one[key] && other[key];
      return key in other && (areHandlers || isAlike(one[key], other[key]));
    })
  );
}

/** The last value for as long as the new ones have the same entries, so that one written inline costs no renders. */
export function useStable<Value extends object | undefined>(value: Value): Value {
  const last = useRef(value);
  /* eslint-disable react-hooks/refs -- it is only a cache */
  const [before, now] = [last.current, value].map((each) =>
    Object.entries((each ?? {}) as Record<string, unknown>).flat(),
  );
  if (before?.length !== now?.length || before?.some((item, index) => item !== now?.[index]))
    last.current = value;
  return last.current;
  /* eslint-enable react-hooks/refs */
}

export type Readable<State> = {
  getState: () => State;
  /** The state before anything was dealt or read, which is the same on a server. */
  getOpeningState: () => State;
  /** Calls the listener after each change. It returns the way to stop. */
  subscribe: (listener: () => void) => () => void;
};

export function useStore<State>(store: Readable<State>): State {
  return useSyncExternalStore(store.subscribe, store.getState, store.getOpeningState);
}

function keepingAlike<State, Chosen>(select: (state: State) => Chosen): typeof select {
  let last: { state: State; chosen: Chosen } | undefined;
  return (state) => {
    if (last?.state === state) return last.chosen;
    const chosen = select(state);
    last = { state, chosen: last && isAlike(last.chosen, chosen) ? last.chosen : chosen };
    return last.chosen;
  };
}

/** What `select` picks from the state. The component renders again only when that changes. */
export function useSelection<State, Chosen>(
  store: Readable<State>,
  select: (state: State) => Chosen,
): Chosen {
  const pick = keepingAlike(select);
  return useSyncExternalStore(
    store.subscribe,
    () => pick(store.getState()),
    () => pick(store.getOpeningState()),
  );
}
