// The two ways in which a game is lost before its turns run out.
import { fail, ok, type Result, type Status } from './result';

export type EarlyEnding = {
  /** The game was lost by giving up. */
  readonly gaveUp?: boolean;
  /** The game was lost by `end`, and this is the reason that it was given. */
  readonly endReason?: string;
};

export type GameOver = { readonly code: 'game-over' };

const MAX_REASON_LENGTH = 500;

export const isReason = (reason: unknown): reason is string =>
  typeof reason === 'string' && reason.trim() !== '' && reason.length <= MAX_REASON_LENGTH;

/** Throws unless the reason can be shown and stored. */
export function reasonOrThrow(reason: unknown): string {
  if (isReason(reason)) return reason;
  throw new TypeError(
    `end takes a reason to show the player: text that is not blank, of up to ${MAX_REASON_LENGTH} characters.`,
  );
}

/** The one field that says how a game ended early, if it did. */
export function earlyEndingOf({ gaveUp, endReason }: EarlyEnding): EarlyEnding | undefined {
  if (endReason) return { endReason };
  return gaveUp ? { gaveUp } : undefined;
}

export function endEarly<Game extends EarlyEnding>(
  game: Game,
  { status }: { status: Status },
  ending: EarlyEnding,
): Result<Game, GameOver> {
  return status === 'playing' ? ok({ ...game, ...ending }) : fail({ code: 'game-over' });
}
