import type { Cell, PlayError, PresetName, Rules, View } from '@games/core/bug-buster';
import type { Actions } from '@games/session';
import type { BugBusterMessages } from '../messages/ready-made';
import type { Failed, SessionOptions } from '../primitives/options';

/** Addresses of your own pictures. Any that you leave out keep the built-in drawing. */
export type BugImages = { alive?: string; winning?: string; killed?: string };

/** Why a pick was refused. A refusal from your own `onPlay` is passed on as you gave it. */
export type BugBusterError = PlayError | Failed;

export type BugBusterActions = Actions<Cell>;

export type BugBusterOptions = SessionOptions<View, Cell, BugBusterError, BugBusterActions> & {
  /** A preset's name, or changes to the default rules. Changing it starts a new game. */
  rules?: PresetName | Partial<Rules>;
  /** Replaces the bug's pictures. */
  images?: BugImages;
  /** Replaces any of the strings, spoken ones too. */
  messages?: BugBusterMessages;
};
