import type { Cell, Rules } from '@games/core/bug-buster';

export function rowsOf({ width, height }: Rules): Cell[][] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => ({ x: column + 1, y: row + 1 })),
  );
}

export function clamp({ x, y }: Cell, { width, height }: Rules): Cell {
  return { x: Math.min(Math.max(x, 1), width), y: Math.min(Math.max(y, 1), height) };
}

/** Where a key takes the focus in the ARIA grid pattern. Undefined leaves the key to the browser. */
export function navigate(
  { x, y }: Cell,
  key: string,
  control: boolean,
  rules: Rules,
): Cell | undefined {
  const { width, height } = rules;
  const targets: Record<string, Cell> = control
    ? { Home: { x: 1, y: 1 }, End: { x: width, y: height } }
    : {
        ArrowLeft: { x: x - 1, y },
        ArrowRight: { x: x + 1, y },
        ArrowUp: { x, y: y - 1 },
        ArrowDown: { x, y: y + 1 },
        Home: { x: 1, y },
        End: { x: width, y },
        PageUp: { x, y: 1 },
        PageDown: { x, y: height },
      };
  const target = targets[key];
  return target && clamp(target, rules);
}
