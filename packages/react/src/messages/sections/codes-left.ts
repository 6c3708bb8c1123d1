import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** All that a new game shows of the coach. */
export const codesLeftTable = {
  codesLeft: ['{count, plural, one {# code left} other {# codes left}}', '#count'],
  thinking: 'Thinking…',
  aboutCodesLeft: ['About {count, number} codes left', '#count'],
} as const;

type CodesLeftMessages = TextsOf<typeof codesLeftTable>;

export const codesLeftSection: Section<CodesLeftMessages> = {
  english: compileEnglish(codesLeftTable),
};
