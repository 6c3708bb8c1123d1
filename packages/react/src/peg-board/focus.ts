import type { MouseEventHandler, SyntheticEvent } from 'react';
import type { PropsOf } from '../primitives/merge-props';
import type { BoardFields } from './game';

/** The one real input of the game in which an event happened. */
export function entryNear({ currentTarget }: SyntheticEvent): HTMLInputElement | undefined {
  return (
    currentTarget
      .closest('[data-game]')
      ?.querySelector<HTMLInputElement>('input[data-focus-target]') ?? undefined
  );
}

export function focusEntry(event: SyntheticEvent): void {
  entryNear(event)?.focus({ preventScroll: true });
}

/** After a mouse click, Enter should submit. After a tap, the phone's keyboard should stay down. */
export function focusEntryAfterMouse(event: SyntheticEvent): void {
  if ((event.nativeEvent as PointerEvent).pointerType === 'mouse') focusEntry(event);
}

/** Props for a button that changes the row. It has `aria-disabled`, because disabling a focused button drops the focus. */
export function rowButton(
  game: Pick<BoardFields, 'locked' | 'store'> & { typesAhead?: boolean },
  action: MouseEventHandler<HTMLButtonElement>,
  /** What it does for the next row, while a guess is being checked. */
  ahead?: () => void,
): PropsOf<'button'> {
  return {
    type: 'button',
    'aria-disabled': (game.locked && !(ahead && game.typesAhead)) || undefined,
    onClick(event) {
      const { locked, typesAhead } = game.store.getState();
      const run = typesAhead ? ahead : !locked && action;
      if (!run) return;
      run(event);
      focusEntryAfterMouse(event);
    },
  };
}
