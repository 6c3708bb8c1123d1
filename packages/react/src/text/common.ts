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
  // A page's first use of Intl blocks a slow phone for over 100 ms, so a new board does without.
  if (Number.isInteger(value) && (lang === 'en' || value < 1000))
    return String(value).replace(/\B(?=(...)+$)/g, ',');
  return value.toLocaleString(lang, { maximumFractionDigits: 1 });
}

/** For English and Spanish, where only 1 is singular. */
export function plural(lang: 'en' | 'es', count: number, one: string, other: string): string {
  const text = number(lang, count);
  return `${text} ${text === '1' ? one : other}`;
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
