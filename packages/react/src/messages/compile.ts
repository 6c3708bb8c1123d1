// Parses a catalogue's ICU messages. For the library's own catalogues the build does this (see
// build/catalogue-plugin.ts), so only a host that brings a catalogue ships the parser.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import type { CompiledText, Plural } from './catalogue';
import { DETAILS, GARDEN_DETAILS, TERMS } from './details';
import * as english from './english';

import { toIcu } from './released';

type Sections = typeof english;

/** A whole language, after `compileLanguage`. */
export type CompiledLanguage = Sections;

function namesIn(parts: readonly MessageFormatElement[]): string[] {
  return parts.flatMap((part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    const branches = 'options' in part ? Object.values(part.options) : [];
    return [part.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

function compileText(
  text: string | Plural,
  original: string,
  own: string,
  terms: string,
): CompiledText | string {
  const declared = own.match(/\S+/g) ?? [];
  const details = [...new Set(declared.map((name) => name.replace('#', '')))];
  const allowed = [...details, ...(terms.match(/\S+/g) ?? [])];
  const icu = toIcu(text, declared);
  const used = namesIn(parse(icu));
  const unknown = used.find((name) => !allowed.includes(name));
  if (unknown)
    throw new Error(`there is no {${unknown}}. Its details: ${allowed.join(', ') || 'none'}.`);
  const isOwn = (name: string): boolean => details.includes(name);
  if (details.length && !used.some(isOwn) && namesIn(parse(original)).some(isOwn))
    throw new Error(`it must use details, as the English does: ${original}`);
  const message = compile(icu);
  return typeof message === 'string' && !details.length ? message : { message, details };
}

/** Texts that the section lacks stay in English. It is typed as it was written, but only `messagesOf` and `say` can read it. */
export function compileSection<Name extends keyof Sections>(
  name: Name,
  given: object = {},
): Sections[Name] {
  const section: Record<string, unknown> = { ...english[name], ...given };
  const details = DETAILS[name] ?? GARDEN_DETAILS[name];

  function compileEntry(key: string, original: unknown): unknown {
    const entry = section[key] ?? original;
    if (name === 'terms') return { ...(entry as object), kind: key };
    if (!details || typeof original !== 'string') return entry;
    try {
      return compileText(
        entry as string | Plural,
        original,
        details[key] ?? '',
        DETAILS[name] ? TERMS : '',
      );
    } catch (cause) {
      throw new TypeError(`${name}.${key} cannot be used: ${(cause as Error).message}`, { cause });
    }
  }

  const entries = Object.entries(english[name]).map(([key, text]) => [
    key,
    compileEntry(key, text),
  ]);
  return Object.fromEntries(entries) as Sections[Name];
}

export function compileLanguage(language: { [Name in keyof Sections]?: object }): CompiledLanguage {
  const names = Object.keys(english) as (keyof Sections)[];
  const sections = names.map((name) => [name, compileSection(name, language[name])]);
  return Object.fromEntries(sections) as CompiledLanguage;
}

/** A few texts of a section, for a part that would otherwise load all of it. */
export function compileTexts<Name extends keyof Sections, Key extends keyof Sections[Name]>(
  name: Name,
  keys: readonly Key[],
): Pick<Sections[Name], Key> {
  const section = compileSection(name);
  return Object.fromEntries(keys.map((key) => [key, section[key]])) as Pick<Sections[Name], Key>;
}
