// The one resolver: English, under a catalogue, under the host's own messages.
import { checkKeys } from './keys';
import { checkLang, isGroup, ownMessages, readOverride, refuse } from './overrides';
import type { FromCatalogue, Outline, Scoring, Section, SymbolKind, Terms, Texts } from './table';
import { createTools } from './tools';

type Given = Record<string, unknown> & Partial<FromCatalogue>;

/** What is known of a game's texts before any has loaded. */
type Game = { outline: Outline; terms?: Terms; kind?: SymbolKind; scoring?: Scoring; bug?: object };

/** A host may give only part of a group. */
function overlay(base: unknown, given: unknown): unknown {
  if (!isGroup(base) || !isGroup(given)) return given ?? base;
  const texts = Object.entries(base).map(([key, text]) => [key, overlay(text, given[key])]);
  return Array.isArray(base) ? texts.map(([, text]) => text) : Object.fromEntries(texts);
}

/** It throws on a message that cannot be used, and names its key. */
export function resolveTexts(
  given: object | undefined,
  { outline, terms, kind, scoring, bug }: Game,
): Texts {
  const { catalogue, lang = 'en' } = (given ?? {}) as Given;
  if (given && process.env.NODE_ENV !== 'production') checkKeys(given);
  if (catalogue && !catalogue.terms !== !terms) refuse('messages', 'they are another game’s.');
  if (lang !== 'en') checkLang('messages.lang', lang);
  const tools = {
    ...createTools(catalogue?.lang ?? 'en', catalogue?.terms ?? terms, kind),
    scoring,
    ...bug,
  };
  const hostsTools = createTools(lang as string, catalogue?.terms ?? terms, kind);
  const own = ownMessages(given ?? {});
  const overrides = Object.fromEntries(
    own.map(([key, message]) => [
      key,
      readOverride(`messages.${key}`, message, outline[key], hostsTools),
    ]),
  );
  const translated = catalogue?.texts(tools);
  const resolved = new Map<Section<unknown>, unknown>();

  function resolve({ english, compose }: Section<unknown>): object {
    const texts = overlay(overlay(english(tools), translated), overrides) as object;
    const composed: Record<string, unknown> = compose?.(texts as never, tools, messagesOf) ?? {};
    // Plain text has gone into the composing. A function takes its place.
    for (const [key, message] of own)
      if (key in composed && typeof message === 'function') composed[key] = message;
    return { ...texts, ...composed };
  }

  function messagesOf<Messages>(section: Section<Messages>): Messages {
    if (!resolved.has(section)) resolved.set(section, resolve(section));
    return resolved.get(section) as Messages;
  }
  return messagesOf;
}
