import type { ComponentProps, JSX, SyntheticEvent } from 'react';

export type PropsOf<Tag extends keyof JSX.IntrinsicElements> = ComponentProps<Tag> & {
  [attribute: `data-${string}`]: unknown;
};

/** Takes your own props for the element and returns them merged with the game's. */
export type PropGetter<Tag extends keyof JSX.IntrinsicElements> = (
  props?: ComponentProps<Tag>,
) => ComponentProps<Tag>;

type Handler = (event: SyntheticEvent) => void;

function combine(name: string, ours: unknown, theirs: unknown): unknown {
  if (name === 'className') return `${ours as string} ${theirs as string}`;
  if (name === 'style') return { ...(ours as object), ...(theirs as object) };
  if (typeof ours !== 'function') return theirs;
  return (event: SyntheticEvent): void => {
    (theirs as Handler)(event);
    if (!event.defaultPrevented) (ours as Handler)(event);
  };
}

/** The user's props win, and classes and styles add up. Their handler runs first, and `preventDefault()` in it skips ours. */
export function mergeProps<Tag extends keyof JSX.IntrinsicElements>(
  ours: ComponentProps<Tag> | PropsOf<Tag>,
  theirs: object = {},
): ComponentProps<Tag> {
  const merged: Record<string, unknown> = { ...ours };
  for (const [name, value] of Object.entries(theirs) as [string, unknown][]) {
    const own = merged[name];
    if (value === undefined) continue;
    merged[name] = own === undefined ? value : combine(name, own, value);
  }
  return merged as ComponentProps<Tag>;
}

/** The value of a `data-*` flag: present or absent. */
export function flag(on: unknown): '' | undefined {
  return on ? '' : undefined;
}

export function hasShortcutKey(event: {
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
}): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
