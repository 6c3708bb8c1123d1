import type { Ref, RefCallback } from 'react';

/** Gives a ref its value. It returns the way to take it back. */
export function attachRef<Value>(ref: Ref<Value> | undefined, value: Value): () => void {
  function set(next: Value | null): unknown {
    if (typeof ref === 'function') return ref(next);
    if (ref) ref.current = next;
    return undefined;
  }
  const cleanUp = set(value);
  return typeof cleanUp === 'function' ? (cleanUp as () => void) : () => void set(null);
}

export function joinRefs<Value>(...refs: (Ref<Value> | undefined)[]): RefCallback<Value> {
  let detachers: (() => void)[] = [];
  return (value) => {
    detachers.forEach((detach) => detach());
    detachers = value === null ? [] : refs.map((ref) => attachRef(ref, value));
  };
}
