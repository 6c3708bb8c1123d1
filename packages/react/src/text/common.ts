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
};

export function number(lang: string, value: number): string {
  return value.toLocaleString(lang, { maximumFractionDigits: 1 });
}

export function plural(lang: string, count: number, one: string, other: string): string {
  return `${number(lang, count)} ${new Intl.PluralRules(lang, { maximumFractionDigits: 1 }).select(count) === 'one' ? one : other}`;
}

/** Like a spread, but a key set to undefined keeps its default. */
export function withDefaults<Messages extends object>(
  defaults: Messages,
  overrides: object = {},
): Messages {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}

export function commonEnglish(name: string): CommonMessages {
  return {
    lang: 'en',
    name,
    pending: 'Checking…',
    failed: 'That move did not get through. Please try again.',
    refused: ({ message }) => (typeof message === 'string' ? message : 'That move was refused.'),
    gameOver: 'This game is over.',
    unreadableSave: 'Your saved game could not be read, so this is a new one.',
    notSaved: 'Progress is not being kept: storage is full or blocked.',
    playAgain: 'Play again',
    goodbye: 'Thanks for playing.',
  };
}
