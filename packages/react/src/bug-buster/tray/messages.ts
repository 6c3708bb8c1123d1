import * as english from '../../locales/defaults';
import { messagesOf } from '../../shared/catalogue';
import { withDefaults } from '../../shared/messages';

/** The tools and figures of the default layouts. Each is a word or two. */
export type GardenMessages = Record<
  | 'guideTool'
  | 'oddsTool'
  | 'coachTool'
  | 'reviewTool'
  | 'chooseSpecies'
  | 'scoreFigure'
  | 'movesFigure',
  string
> & { hintsFigure: (count: number) => string };

export const gardenMessages = ({ messages }: { messages: object }): GardenMessages =>
  withDefaults(messagesOf<GardenMessages>(english.garden, 'en'), messages);
