import { useRef, type ComponentProps } from 'react';

/** A browser makes no click from a touch that overlaps another, as fast thumbs do. This makes them, in order. */
export function useRollingTaps(): ComponentProps<'div'> {
  const touches = useRef(new Map<number, HTMLButtonElement | null>());
  const overlapped = useRef(false);
  return {
    onPointerDown({ pointerType, pointerId, isPrimary, target }) {
      if (pointerType !== 'touch') return;
      if (isPrimary) touches.current.clear();
      overlapped.current = !isPrimary;
      touches.current.forEach((key) => key?.click());
      touches.current = new Map([[pointerId, (target as Element).closest('button')]]);
    },
    onPointerUp({ pointerId }) {
      if (overlapped.current) touches.current.get(pointerId)?.click();
      touches.current.delete(pointerId);
    },
    onTouchEnd(event) {
      if (overlapped.current && event.cancelable) event.preventDefault();
    },
  };
}
