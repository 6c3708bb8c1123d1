import type { MouseEvent, MouseEventHandler } from 'react';
import { DOUBLE_TAP_MS } from './use-double-tap-guard';

const lastTaps = /* @__PURE__ */ new WeakMap<Element, number>();

function isSecondHalf({ currentTarget, detail, timeStamp, nativeEvent }: MouseEvent): boolean {
  if ((nativeEvent as PointerEvent).pointerType !== 'touch') return detail > 1;
  if (timeStamp - (lastTaps.get(currentTarget) ?? -Infinity) < DOUBLE_TAP_MS) return true;
  lastTaps.set(currentTarget, timeStamp);
  return false;
}

/** For a press that costs something: the second half of a double click or tap does nothing. */
export function spendsOnce(action: () => void): MouseEventHandler {
  return (event) => {
    if (!isSecondHalf(event)) action();
  };
}
