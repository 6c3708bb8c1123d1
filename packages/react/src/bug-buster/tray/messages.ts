import * as english from '../../messages/defaults';
import { messagesOf } from '../../messages/catalogue';
import { withDefaults } from '../../messages/common';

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
