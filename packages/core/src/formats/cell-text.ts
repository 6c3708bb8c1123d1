// Cells are written as two digits, counted from 0, so that ten thousand results fit in localStorage.
import * as v from 'valibot';
import type { Cell, Hop } from '../bug-buster/grid';

export const cellSchema = v.pipe(v.string(), v.regex(/^\d\d$/));
export const cellText = (cell?: Cell): string => (cell ? `${cell.x - 1}${cell.y - 1}` : '');
export const cellFrom = (text: string): Cell => ({
  x: Number(text[0]) + 1,
  y: Number(text[1]) + 1,
});

/** A hop is where it landed, then where the crumb lay. */
export const hopsSchema = v.array(v.pipe(v.string(), v.regex(/^(\d\d){1,2}$/)));
export const hopText = ({ to, crumb }: Hop): string => cellText(to) + cellText(crumb);

export function hopsFrom(start: Cell, texts: readonly string[]): Hop[] {
  const stops = [start, ...texts.map(cellFrom)];
  return texts.map((text, index) => ({
    from: stops[index] as Cell,
    to: cellFrom(text),
    ...(text.length > 2 && { crumb: cellFrom(text.slice(2)) }),
  }));
}
