import type { Cell, PresetName, Rules, View } from '@games/core/bug-buster';
import type { SessionOptions } from '../session/options';
import type { BugBusterMessages } from './messages';

/** Addresses of your own pictures. Any that you leave out keep the built-in drawing. */
export type BugImages = { alive?: string; winning?: string; killed?: string };

export type BugBusterOptions = SessionOptions<View, Cell> & {
  /** A preset's name, or changes to the default rules. Changing it starts a new game. */
  rules?: PresetName | Partial<Rules>;
  /** Replaces the bug's pictures. */
  images?: BugImages;
  /** Replaces any of the strings, spoken ones too. */
  messages?: Partial<BugBusterMessages>;
};
