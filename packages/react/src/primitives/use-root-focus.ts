import { useEffect, useRef } from 'react';
import type { PropsOf } from './merge-props';

/**
 * What every game's root does. When the focused control is removed, as at the end of a game, focus
 * moves to the element marked `data-focus-target` and does not fall to the top of the page.
 */
export function useRootFocus(): { focusProps: PropsOf<'div'>; keepFocus: () => void } {
  const focused = useRef<{ root: HTMLElement; element: Element }>(undefined);
  const touching = useRef(false);

  function keepFocus(): void {
    if (!focused.current || focused.current.element.isConnected) return;
    const { root } = focused.current;
    focused.current = undefined;
    if (root.ownerDocument.activeElement !== root.ownerDocument.body) return;
    // The last, since a panel that has just opened comes after the board.
    const target = [...root.querySelectorAll<HTMLElement>('[data-focus-target]')].at(-1);
    // Focusing a field after a tap would raise the phone's keyboard.
    const raisesKeyboard = touching.current && target?.tagName === 'INPUT';
    (target && !raisesKeyboard ? target : root).focus({ preventScroll: true });
  }
  useEffect(keepFocus);

  const focusProps: PropsOf<'div'> = {
    role: 'group',
    tabIndex: -1,
    onFocus: (event) => (focused.current = { root: event.currentTarget, element: event.target }),
    onBlur({ target }) {
      // Under Preact, removing a control blurs it too. Only a moment later can the two be told apart.
      queueMicrotask(() => {
        if (focused.current?.element === target && target.isConnected) focused.current = undefined;
      });
    },
    onPointerDown: (event) => (touching.current = event.pointerType !== 'mouse'),
    onKeyDownCapture(event) {
      touching.current = false;
      // A held Enter would click again and again.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
  return { focusProps, keepFocus };
}
