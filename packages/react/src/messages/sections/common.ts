import type { GameError } from '@games/core';
import type { TextsOf, With } from '../table';

/** What every game says. */
export const commonTable = {
  /** The language’s tag, which is set as `lang` on the root. */
  lang: 'en',
  /** The promise from `onPlay` has not settled. */
  pending: 'Checking…',
  /** The promise from `onPlay` was rejected. */
  failed: 'That move did not get through. Please try again.',
  /** A refusal with an unknown code and no `message` of its own. A function is given the error. */
  refused: ['That move was refused.', ''],
  gameOver: 'This game is over.',
  unreadableSave: 'Your saved game could not be read, so this is a new one.',
  notSaved: 'Progress is not being kept: storage is full or blocked.',
  playAgain: 'Play again',
  goodbye: 'Thanks for playing.',
  /** `view` is `null`. */
  waiting: 'Waiting for the game…',
  giveUp: 'Give up',
  askGiveUp: 'Give up? It counts as a loss.',
  confirmGiveUp: 'Yes, give up',
  keepPlaying: 'Keep playing',
  gaveUp: 'You gave up.',
} as const;

type Texts = TextsOf<typeof commonTable>;
type Composed = { refused: (error: GameError & { message?: unknown }) => string };

export type CommonMessages = With<Texts, Composed> & { name: string };

export function composeCommon({ refused }: Texts): Composed {
  return { refused: ({ message }) => (typeof message === 'string' ? message : refused()) };
}

/** Undefined for an error that is one game's own. */
export function describeCommonError(
  { code }: GameError,
  messages: CommonMessages,
): string | undefined {
  if (code === 'failed') return messages.failed;
  return code === 'game-over' ? messages.gameOver : undefined;
}
