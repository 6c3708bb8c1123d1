import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For a part that loads on demand. */
export const loadingTable = {
  partFailed: 'This part did not load.',
  tryAgain: 'Try again',
  /** Follows a part's failure to load, once trying again has not helped. */
  reloadPage: 'If this goes on, reload the page.',
} as const;

export type LoadingMessages = TextsOf<typeof loadingTable>;

export const loadingSection: Section<LoadingMessages> = { english: compileEnglish(loadingTable) };
