import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The tools and figures of Bug Buster’s and the safari’s default layouts. */
export const gardenTable = {
  guideTool: 'Guide',
  oddsTool: 'Odds',
  coachTool: 'Coach',
  reviewTool: 'Review',
  chooseSpecies: 'Choose {bugStart, select, vowel {an} other {a}} {bugName} to read its habit.',
  scoreFigure: 'your score',
  movesFigure: 'moves used',
  hintsFigure: ['{count, plural, one {hint} other {hints}} used', '#count'],
} as const;

export type GardenMessages = TextsOf<typeof gardenTable>;

export const gardenSection: Section<GardenMessages> = { english: compileEnglish(gardenTable) };
