import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The row being entered. A place or a row counts from 1. */
export const rowTable = {
  emptySlot: ['Place {place}: empty', '#place'],
  filledSlot: ['Place {place}: {peg}', '#place peg'],
  heldSlot: ['Place {place}: {peg}, held', '#place peg'],
  entryHelp: 'Left and right choose a place. Down holds its peg for the next row.',
  hold: 'Hold',
  holdHelp: 'Keep this peg for the next row',
  copyRow: ['Copy guess {row}', '#row'],
  notes: 'Notes',
  clashRuledOut: ['Your notes rule out {peg} in place {place}.', 'peg #place'],
  clashCertain: ['Your notes put {peg} in place {place}.', 'peg #place'],
  clashMissing: ['Your notes say that {peg} is in.', 'peg'],
} as const;

export type RowMessages = TextsOf<typeof rowTable>;

export const rowSection: Section<RowMessages> = { english: compileEnglish(rowTable) };
