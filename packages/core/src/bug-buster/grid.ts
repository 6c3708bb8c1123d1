import { seededDraw, type Draw } from '../random';

/** Counted from 1: `x` from the left, `y` from the top. */
export type Cell = { readonly x: number; readonly y: number };

/** `crumb` is where the crumb lay as the bug set off. */
export type Hop = { readonly from: Cell; readonly to: Cell; readonly crumb?: Cell };

export type Grid = { readonly width: number; readonly height: number; readonly mayStay: boolean };

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.x === b?.x && a.y === b.y;
}

export function isInside({ x, y }: Cell, { width, height }: Grid): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x > 0 && y > 0 && x <= width && y <= height;
}

/** Hops from one cell to the other, a diagonal counting as one. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function canHop(from: Cell, to: Cell, grid: Grid): boolean {
  return isInside(to, grid) && distance(from, to) <= 1 && (grid.mayStay || !sameCell(from, to));
}

/** In reading order. */
export function allCells({ width, height }: Grid): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: (index % width) + 1,
    y: Math.floor(index / width) + 1,
  }));
}

/** In reading order. */
export function reachableFrom(from: Cell, grid: Grid): Cell[] {
  const steps = [-1, 0, 1];
  const around = [];
  for (const down of steps)
    for (const across of steps) around.push({ x: from.x + across, y: from.y + down });
  return around.filter((to) => canHop(from, to, grid));
}

/** Draws again when a hop leaves the grid: clamping would make the edges likelier. */
export function randomHop(from: Cell, grid: Grid, draw: Draw): Cell {
  for (;;) {
    const to = { x: from.x + draw(-1, 1), y: from.y + draw(-1, 1) };
    if (canHop(from, to, grid)) return to;
  }
}

/** One random hop. Every cell within reach is equally likely. */
export function move(cell: Cell, rules: Grid, seed: string): Cell {
  if (!isInside(cell, rules) || !reachableFrom(cell, rules).length) {
    throw new RangeError(`cell must be inside the ${rules.width} × ${rules.height} grid.`);
  }
  return randomHop(cell, rules, seededDraw(seed));
}
