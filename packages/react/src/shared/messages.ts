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
  damagedSave: string;
  newerSave: string;
};

export function number(lang: string, value: number): string {
  return value.toLocaleString(lang, { maximumFractionDigits: 1 });
}

export function plural(lang: string, count: number, one: string, other: string): string {
  const form = new Intl.PluralRules(lang, { maximumFractionDigits: 1 }).select(count);
  return `${number(lang, count)} ${form === 'one' ? one : other}`;
}

/** Like a spread, but a key set to undefined keeps its default. */
export function withDefaults<Messages extends object>(
  defaults: Messages,
  overrides: object = {},
): Messages {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}

export function withCommonEnglish<Own>(own: Own & { name: string }): CommonMessages & Own {
  return {
    lang: 'en',
    pending: 'Checking…',
    failed: 'That move did not get through. Please try again.',
    refused: ({ message }) => (typeof message === 'string' ? message : 'That move was refused.'),
    gameOver: 'This game is over.',
    unreadableSave: 'Your saved game could not be read, so this is a new one.',
    notSaved: 'Progress is not being kept: storage is full or blocked.',
    playAgain: 'Play again',
    goodbye: 'Thanks for playing.',
    waiting: 'Waiting for the game…',
    giveUp: 'Give up',
    askGiveUp: 'Give up? It counts as a loss.',
    confirmGiveUp: 'Yes, give up',
    keepPlaying: 'Keep playing',
    gaveUp: 'You gave up.',
    damagedSave: 'That saved game is damaged, or is not from this game.',
    newerSave: 'That saved game is from a newer version.',
    ...own,
  };
}

/** Undefined for an error that is one game's own. */
export function describeCommonError(
  { code }: GameError,
  messages: CommonMessages,
): string | undefined {
  return new Map([
    ['failed', messages.failed],
    ['game-over', messages.gameOver],
    ['damaged', messages.damagedSave],
    ['wrong-format', messages.damagedSave],
    ['newer-version', messages.newerSave],
  ]).get(code);
}
