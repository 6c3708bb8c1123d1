// The one guard against double clicks and taps: the second half never spends two of anything, and
// never hits what the first half put there.
import type { MouseEvent, MouseEventHandler, PointerEvent } from 'react';

type Tap = {
  event: Event;
  game: Element | null;
  control: Element;
  label: string | null;
  x: number;
  y: number;
};

/** What the second half landed on. */
type Landing = 'same' | 'arrived';

/** Not every browser counts taps as it counts clicks. */
const DOUBLE_TAP_MS = 450;
/** A finger's second tap lands this near its first. */
const NEAR_PX = 44;

let last: (Tap & { landing?: Landing }) | undefined;
let pointerType: string | undefined;

/** Not every browser says what made a click. */
export function notePointer(event: PointerEvent): void {
  pointerType = event.pointerType;
}

function covers(control: Element, { x, y }: Tap): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

function landingOf(tap: Tap, first: Tap): Landing | undefined {
  if (tap.control === first.control) return tap.label === first.label ? 'same' : 'arrived';
  const isNear = Math.hypot(tap.x - first.x, tap.y - first.y) < NEAR_PX;
  const tookItsPlace = first.control.isConnected ? covers(tap.control, first) : isNear;
  return tookItsPlace ? 'arrived' : undefined;
}

function judge({ nativeEvent: event, target, detail }: MouseEvent): Landing | undefined {
  if (last?.event === event) return last.landing;
  const control = (target as Element).closest('button') ?? (target as Element);
  const label = control.textContent;
  const tap = {
    event,
    game: control.closest('[data-game]'),
    control,
    label,
    x: event.clientX,
    y: event.clientY,
  };
  // A dropped tap is no first half, so that a run of taps gets through.
  const first = !last?.landing && last?.game === tap.game ? last : undefined;
  const isTouch = [pointerType, (event as globalThis.PointerEvent).pointerType].includes('touch');
  const isQuick = first && event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS;
  // A click made by a key has no count.
  const isSecond = detail > 0 && (isTouch ? isQuick : detail > 1);
  last = { ...tap, landing: first && isSecond ? landingOf(tap, first) : undefined };
  return last.landing;
}

/** For the root, which guards the symbols and the host's own content too. */
export function dropStrayTap(event: MouseEvent): void {
  if (judge(event) !== 'arrived') return;
  event.stopPropagation();
  event.preventDefault();
}

/** For every button but Delete and the symbols. */
export function oncePerTap<Target>(action: MouseEventHandler<Target>): MouseEventHandler<Target> {
  return (event) => {
    if (!judge(event as MouseEvent)) action(event);
  };
}
