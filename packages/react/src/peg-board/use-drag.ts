import {
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
} from 'react';

type Drag = {
  /** For the button that a peg can be dragged from. */
  handle: ComponentProps<'button'>;
  /** While it is dragged, the style that carries the peg along. */
  carried?: CSSProperties;
};

type Press = { x: number; y: number; timer?: ReturnType<typeof setTimeout>; moved?: boolean };

/** A finger wobbles this far during a tap. */
const SLOP_PX = 12;
const LONG_PRESS_MS = 500;

/** A peg is carried this far above a finger, which would hide it. */
const LIFT_PX = 36;

const liftOf = ({ pointerType }: PointerEvent): number => (pointerType === 'touch' ? LIFT_PX : 0);

/** From the middle of the button to the pointer, in the button's own pixels, since a host may scale the game. */
function carryTo(event: PointerEvent<HTMLElement>): CSSProperties {
  const { currentTarget, clientX, clientY } = event;
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const scale = width / currentTarget.offsetWidth || 1;
  const across = (clientX - left - width / 2) / scale;
  const down = (clientY - liftOf(event) - top - height / 2) / scale;
  return { translate: `${across}px ${down}px` };
}

function slotUnder(
  { currentTarget, clientX, clientY: pointerY }: PointerEvent,
  lift = 0,
): number | undefined {
  const clientY = pointerY - lift;
  const slots = currentTarget.closest('[data-game]')?.querySelectorAll('[data-slot]') ?? [];
  const slot = [...slots].find((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
  return slot && Number(slot.getAttribute('data-slot'));
}

function isOverOwnButton({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Dragging a peg onto a hole of the row being entered. A press that ends where it began is still a click. */
export function useDrag(onDrop: ((place: number) => void) | false, onLongPress?: () => void): Drag {
  const press = useRef<Press>(undefined);
  const skipsClick = useRef(false);
  const [carried, setCarried] = useState<CSSProperties>();

  function release(): void {
    clearTimeout(press.current?.timer);
    press.current = undefined;
    setCarried(undefined);
  }

  function pressLong(): void {
    skipsClick.current = true;
    onLongPress?.();
  }

  return {
    carried,
    handle: {
      onPointerDown({ button, clientX: x, clientY: y, currentTarget, pointerId, isTrusted }) {
        skipsClick.current = false;
        // A disabled fieldset stops clicks, but not the pointer.
        if (!onDrop || button !== 0 || currentTarget.matches(':disabled')) return;
        if (isTrusted) currentTarget.setPointerCapture(pointerId);
        press.current = { x, y, timer: onLongPress && setTimeout(pressLong, LONG_PRESS_MS) };
      },
      onPointerMove(event) {
        const start = press.current;
        if (!start) return;
        start.moved ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLOP_PX;
        if (!start.moved) return;
        clearTimeout(start.timer);
        setCarried(carryTo(event));
      },
      onPointerUp(event) {
        if (press.current?.moved && !isOverOwnButton(event)) {
          skipsClick.current = true;
          const place = slotUnder(event) ?? slotUnder(event, liftOf(event));
          if (place && onDrop) onDrop(place);
        }
        release();
      },
      onPointerCancel: release,
      onContextMenu(event) {
        if (press.current || skipsClick.current) event.preventDefault();
      },
      onClick(event) {
        if (skipsClick.current && event.detail > 0) event.preventDefault();
      },
    },
  };
}
