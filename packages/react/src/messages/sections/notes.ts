import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The grid of notes. */
export const notesTable = {
  notesGrid: 'Notes by place',
  notesHelp: 'A line for each place. Press once to rule out, twice if certain.',
  noteCell: ['{peg} in place {place}', 'peg #place'],
} as const;

/** Its headings and its pages. */
export const gridTable = {
  placeName: ['Place {place}', '#place'],
  otherSymbols: 'Next {symbols}',
} as const;

export type NotesMessages = TextsOf<typeof notesTable & typeof gridTable>;

export const notesSection: Section<NotesMessages> = {
  english: compileEnglish(notesTable, gridTable),
};
