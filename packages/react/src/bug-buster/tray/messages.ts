import * as english from '../../locales/defaults';
import { withDefaults } from '../../shared/messages';

/** The tools and figures of the default layouts. Each is a word or two. */
export type GardenMessages = Record<
  | 'guideTool'
  | 'oddsTool'
  | 'coachTool'
  | 'reviewTool'
  | 'chooseSpecies'
  | 'scoreFigure'
  | 'movesFigure'
  | 'hintsFigure',
  string
>;

export const gardenMessages = ({ messages }: { messages: object }): GardenMessages =>
  withDefaults(english.garden, messages);
