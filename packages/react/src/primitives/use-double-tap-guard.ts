import { useRef, type ComponentProps } from 'react';

type Tap = { control: Element; label: string | null; x: number; y: number; time: number };

/** Not every browser counts taps as it counts clicks. */
export const DOUBLE_TAP_MS = 450;

function covers(control: Element, { x, y }: Tap): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

function isNewUnderFinger({ control, label }: Tap, first: Tap): boolean {
  return control === first.control ? label !== first.label : covers(control, first);
}

/** Drops the second half of a double click or tap if it lands on a control that the first half put there. */
export function useDoubleTapGuard(): ComponentProps<'div'> {
  const last = useRef<Tap>(undefined);
  const byTouch = useRef(false);
  return {
    onPointerDown: (event) => (byTouch.current = event.pointerType === 'touch'),
    onClickCapture(event) {
      const target = event.target as Element;
      const control = target.closest('button') ?? target;
      const tap = {
        control,
        label: control.textContent,
        x: event.clientX,
        y: event.clientY,
        time: event.timeStamp,
      };
      const first = last.current;
      // A click made by a key has no count.
      const isSecond =
        first &&
        event.detail > 0 &&
        (byTouch.current ? tap.time - first.time < DOUBLE_TAP_MS : event.detail > 1);
      const isStray = isSecond && isNewUnderFinger(tap, first);
      last.current = isStray ? undefined : tap;
      if (isStray) event.stopPropagation();
    },
  };
}
