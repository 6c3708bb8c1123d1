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
  /**
   * The addresses of your own pictures, as `{ alive, winning, killed }`. They are used on the board
   * and in the help, the guide, the tally and the review, where a coloured dot marks the species. A
   * pose with no picture shows our bug.
   * @default our bug
   */
  images?: BugImages;
  /**
   * Replaces any of the strings, spoken ones too.
   * @default English
   */
  messages?: BugBusterMessages;
};
