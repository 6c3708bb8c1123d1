import type { SyntheticEvent } from 'react';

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
