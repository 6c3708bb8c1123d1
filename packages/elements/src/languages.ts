import type { Language } from '@games/react/locales/en';
import type { Kind } from './kinds';

type Game = Kind['messages'];

/** Each file named by a language's tag is a catalogue. English is built into the games. */
const LOCALES = import.meta.glob<Record<string, object>>([
  '../../react/src/locales/??.ts',
  '!**/en.ts',
]);

/** The texts for a language, or none for English, which also stands in for a language that we lack. */
export async function loadLanguage(
  tag: string | undefined,
  game: Game,
): Promise<object | undefined> {
  const locale = await LOCALES[`../../react/src/locales/${tag}.ts`]?.();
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
