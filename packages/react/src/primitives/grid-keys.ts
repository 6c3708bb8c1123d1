import type { KeyboardEvent } from 'react';

type Cell = { x: number; y: number };

/** Where a key takes the focus in the ARIA grid pattern, counting from 1. Undefined leaves the key to the browser. */
export function navigate(
  { x, y }: Cell,
  event: KeyboardEvent,
  { width, height }: { width: number; height: number },
): Cell | undefined {
  const targets: Record<string, Cell> = event.ctrlKey
    ? { Home: { x: 1, y: 1 }, End: { x: width, y: height } }
    : {
        ArrowLeft: { x: Math.max(x - 1, 1), y },
        ArrowRight: { x: Math.min(x + 1, width), y },
        ArrowUp: { x, y: Math.max(y - 1, 1) },
        ArrowDown: { x, y: Math.min(y + 1, height) },
        Home: { x: 1, y },
        End: { x: width, y },
        PageUp: { x, y: 1 },
        PageDown: { x, y: height },
      };
  return event.altKey || event.metaKey ? undefined : targets[event.key];
}
