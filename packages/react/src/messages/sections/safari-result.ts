import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The safari’s ending. Par is what judging by the odds earns on the same bugs. */
export const safariResultTable = {
  safariLost: 'The {bugPlural} win.',
  caughtFigure: 'caught',
  parFigure: 'playing the odds',
  parOfBug: ['Playing the odds earns about {points} on this {bugName}.', '#points'],
} as const;

export type SafariResultMessages = TextsOf<typeof safariResultTable>;

export const safariResultSection: Section<SafariResultMessages> = {
  english: compileEnglish(safariResultTable),
};
