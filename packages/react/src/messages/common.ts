import type { GameError } from '@games/core';

/** Strings that both games use. */
export type CommonMessages = {
  /** The language's tag, set as `lang` on the root. */
  lang: string;
  /** The game's accessible name. */
  name: string;
  /** `onPlay`'s promise has not settled. */
  pending: string;
  /** `onPlay`'s promise rejected. */
  failed: string;
  /** A refusal with a code that the game does not know. */
  refused: (error: GameError & { message?: unknown }) => string;
  gameOver: string;
  unreadableSave: string;
  notSaved: string;
  playAgain: string;
  goodbye: string;
  /** `view` is `null`. */
  waiting: string;
  giveUp: string;
  askGiveUp: string;
  confirmGiveUp: string;
  keepPlaying: string;
  gaveUp: string;
};

/** For a part that loads on demand. */
export type LoadingMessages = { partFailed: string; tryAgain: string };

/** For the pieces that every game's tray has. */
export type TrayMessages = { more: string; close: string; help: string; helpOffer: string };

/** For a store or a solver that does not answer. */
export type TroubleMessages = {
  loadingSave: string;
  loadFailed: string;
  stillSaving: string;
  /** The store no longer has the game: it was emptied, or another player has signed in. */
  saveGone: string;
  startNewGame: string;
  /** The same in controlled mode, where only notes and hints are stored. */
  notesGone: string;
  startNewNotes: string;
  solverFailed: string;
};

/** For `describeError`. */
export type SaveMessages = { damagedSave: string; newerSave: string };

export type CommonCatalogue = Omit<CommonMessages, 'name' | 'refused'> & { refused: string };

export function toCommonMessages(catalogue: CommonCatalogue): Omit<CommonMessages, 'name'> {
  return {
    ...catalogue,
    refused: ({ message }) => (typeof message === 'string' ? message : catalogue.refused),
  };
}

/** Like a spread, but a key set to undefined keeps its default. */
export function withDefaults<Messages extends object>(
  defaults: Messages,
  overrides: object = {},
): Messages {
  const merged = { ...defaults, ...overrides };
  for (const key of Object.keys(defaults) as (keyof Messages)[])
    if (merged[key] === undefined) merged[key] = defaults[key];
  return merged;
}

/** Undefined for an error that is one game's own. */
export function describeCommonError(
  { code }: GameError,
  messages: CommonMessages,
): string | undefined {
  if (code === 'failed') return messages.failed;
  return code === 'game-over' ? messages.gameOver : undefined;
}
