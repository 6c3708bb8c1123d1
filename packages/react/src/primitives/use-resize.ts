import type { RefObject } from 'react';
import { useEffectBeforePaint } from './use-store';

/** Calls back once the element is laid out, and when its size changes. It starts again with each new `key`. */
export function useResize(
  ref: RefObject<Element | null>,
  onResize: () => void,
  key: unknown,
): void {
  useEffectBeforePaint(() => {
    // An observer hears only of its own window, and a host may draw the game in another.
    const Observer = ref.current?.ownerDocument.defaultView?.ResizeObserver;
    if (!Observer || !ref.current) return;
    const observer = new Observer(onResize);
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, key]);
}
