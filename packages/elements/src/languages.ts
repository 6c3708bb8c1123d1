import type { Language } from '@games/react/locales/en';
import type { Kind } from './kinds';

type Game = Kind['messages'];

type Locale = Record<string, object>;

/** Each file named by a language's tag is a catalogue, which the build splits by game. English is built in. */
const LOCALES = {
  mastermind: import.meta.glob<Locale>(['../../react/src/locales/??.ts', '!**/en.ts'], {
    query: '?mastermind',
  }),
  bugBuster: import.meta.glob<Locale>(['../../react/src/locales/??.ts', '!**/en.ts'], {
    query: '?bugBuster',
  }),
};

/** The texts for a language, or none for English, which also stands in for a language that we lack. */
export async function loadLanguage(
  tag: string | undefined,
  game: Game,
): Promise<object | undefined> {
  const locale = await LOCALES[game][`../../react/src/locales/${tag}.ts`]?.();
  return Object.entries(locale ?? {}).find(([name]) => name.startsWith(game))?.[1];
}

const compiled = {
  mastermind: new WeakMap<object, object>(),
  bugBuster: new WeakMap<object, object>(),
};

/** A page's own catalogue. It throws on a text that cannot be used. */
export async function loadCatalogue(catalogue: unknown, game: Game): Promise<object> {
  if (typeof catalogue !== 'object' || !catalogue)
    throw new TypeError('catalogue must be an object, such as the one in catalogue.json.');
  const { toMastermindMessages, toBugBusterMessages } = await import('@games/react/locales/en');
  const compile = { mastermind: toMastermindMessages, bugBuster: toBugBusterMessages }[game];
  const messages = compiled[game].get(catalogue) ?? compile(catalogue as Language);
  compiled[game].set(catalogue, messages);
  return messages;
}

/** A page's own messages have met no type checker, so this refuses a key that no game has. */
export async function checkMessages(messages: unknown): Promise<void> {
  if (!messages) return;
  if (typeof messages !== 'object' || Array.isArray(messages))
    throw new TypeError('messages must be an object, such as {"won": "You win!"}.');
  // The game can be played without this check, so it need not fail with its download.
  const keys = await import('../../react/src/messages/keys').catch(() => undefined);
  keys?.checkKeys(messages);
}
