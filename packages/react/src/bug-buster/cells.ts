import type { Cell, Rules } from '@games/core/bug-buster';

export function rowsOf({ width, height }: Rules): Cell[][] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => ({ x: column + 1, y: row + 1 })),
  );
}
