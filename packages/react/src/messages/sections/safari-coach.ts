import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For a species that the coach tries on the board. */
export const safariCoachTable = {
  trySpecies: 'Try a species on the board',
  wouldGo: ['The {species} would go {directions} next.', 'species directions'],
  mayGoAnywhere: ['From here, the {species} could go anywhere.', 'species'],
  ifRandom: ['Hop {hop} would have to be random.', '#hop'],
  oneWasRandom: 'A hop must have been random.',
} as const;

export type SafariCoachMessages = TextsOf<typeof safariCoachTable>;

export const safariCoachSection: Section<SafariCoachMessages> = {
  english: compileEnglish(safariCoachTable),
};
