import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For a part that loads on demand. */
export const loadingTable = {
  partFailed: 'This part did not load.',
  tryAgain: 'Try again',
} as const;

export type LoadingMessages = TextsOf<typeof loadingTable>;

export const loadingSection: Section<LoadingMessages> = { english: compileEnglish(loadingTable) };
