import { dropStrayTap, notePointer } from './double-tap';
import type { PropsOf } from './merge-props';

export type FocusKeeper = {
  /** What every game's root element does. */
  rootProps: PropsOf<'div'>;
  /** If the focused control has been removed, as at the end of a game, moves the focus to the element marked `data-focus-target`. */
  keep: () => void;
};

export function createFocusKeeper(): FocusKeeper {
  let focused: { root: HTMLElement; element: Element } | undefined;
  let isTouching = false;

  function keep(): void {
    if (!focused || focused.element.isConnected) return;
    const { root } = focused;
    focused = undefined;
    if (root.ownerDocument.activeElement !== root.ownerDocument.body) return;
    // The last, since a panel that has just opened comes after the board.
    const target = [...root.querySelectorAll<HTMLElement>('[data-focus-target]')].at(-1);
    // Focusing a field after a tap would raise the phone's keyboard.
    const raisesKeyboard = isTouching && target?.tagName === 'INPUT';
    (target && !raisesKeyboard ? target : root).focus({ preventScroll: true });
  }

  const rootProps: PropsOf<'div'> = {
    role: 'group',
    tabIndex: -1,
    onFocus: (event) => (focused = { root: event.currentTarget, element: event.target }),
    onBlur({ target }) {
      // Under Preact, removing a control blurs it too. Only a moment later can the two be told apart.
      queueMicrotask(() => {
        if (focused?.element === target && target.isConnected) focused = undefined;
      });
    },
    onPointerDown(event) {
      isTouching = event.pointerType !== 'mouse';
      notePointer(event);
    },
    onClickCapture: dropStrayTap,
    onKeyDownCapture(event) {
      isTouching = false;
      // A held Enter would click again and again.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
  return { rootProps, keep };
}
