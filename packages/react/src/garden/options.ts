import type { PlayError } from '@games/core/bug-buster';
import type { Actions } from '@games/session';
import type { BugBusterMessages } from '../messages/ready-made';
import type { Refusal, SessionOptions } from '../primitives/options';
import type { BugImages } from './stage';

/** Why a pick was refused. A refusal from your own `onPlay` is passed on as you gave it. */
export type BugBusterError = Refusal<PlayError>;

export type GardenOptions<View, Move> = SessionOptions<
  View,
  Move,
  BugBusterError,
  Actions<Move>
> & {
  /** Replaces the bug's pictures. */
  images?: BugImages;
  /** Replaces any of the strings, spoken ones too. */
  messages?: BugBusterMessages;
};
