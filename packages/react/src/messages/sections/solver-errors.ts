import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** Why there is no hint. */
export const coachErrorsTable = {
  tooManyCodes: [
    'No hints for this game: its rules have {count, number} codes, and I can follow only {limit, number}.',
    '#count #limit',
  ],
  coachUnavailable: 'The coach is not available just now.',
} as const;

/** Why no code fits the rows. */
export const rowErrorsTable = {
  impossibleRow: ['No password could give row {row}.', '#row'],
  conflict: ['Rows {rows} conflict: no password fits them together. Edit one of them.', '#rows[]'],
} as const;

export type SolverErrorsMessages = TextsOf<typeof coachErrorsTable & typeof rowErrorsTable>;

export const solverErrorsSection: Section<SolverErrorsMessages> = {
  english: compileEnglish(coachErrorsTable, rowErrorsTable),
};
