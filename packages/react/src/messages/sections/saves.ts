import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For `describeError`. */
export const savesTable = {
  damagedSave: 'That saved game is damaged, or is not from this game.',
  newerSave: 'That saved game is from a newer version.',
} as const;

export type SavesMessages = TextsOf<typeof savesTable>;

export const savesSection: Section<SavesMessages> = { english: compileEnglish(savesTable) };
