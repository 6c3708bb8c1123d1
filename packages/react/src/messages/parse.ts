// Reads a table's ICU messages, or a translation of them, and refuses whatever could fail in play.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { isGroup, refuse } from './overrides';
import type { Entry, Names, Table } from './table';

export type Part =
  | string
  | { name: string; as?: 'number' | 'list' }
  | { name: string; as: 'cardinal' | 'ordinal' | 'select'; forms: Record<string, Part[]> };

/** With `details` it is a function, which takes them in that order or, if `byName`, in one object. */
export type ParsedText = { parts: Part[]; details?: string[]; byName?: boolean };

/** A composed message has no text of its own, and is undefined. */
export type Parsed = ParsedText | undefined | Parsed[] | { [key: string]: Parsed };

export const isText = (parsed: Parsed): parsed is ParsedText => !!parsed && 'parts' in parsed;

export const isEntry = (declared: Table[string]): declared is Entry =>
  typeof declared === 'string' || (Array.isArray(declared) && declared.length === 2);

/** Each name still has its marks. */
const declaredIn = (names: Names): string[] =>
  typeof names === 'string' ? (names.match(/\S+/g) ?? []) : names.flatMap(declaredIn);

const bare = (name: string): string => name.replace(/\W/g, '');

export const detailsIn = (names: Names): string[] => declaredIn(names).map(bare);

type Placeholder = Exclude<Part, string>;

const placeholdersIn = (parts: readonly Part[]): Placeholder[] =>
  parts.flatMap((part) =>
    typeof part === 'string'
      ? []
      : [part, ...('forms' in part ? Object.values(part.forms).flatMap(placeholdersIn) : [])],
  );

const PLURAL_FORM = /^(zero|one|two|few|many|other|=\d+)$/;

function partsOf(text: string, declared: readonly string[]): Part[] {
  const names = declared.map(bare);

  /** `counted` is the detail that `#` stands for. */
  function toPart(element: MessageFormatElement, counted = ''): Part {
    if (element.type === TYPE.pound) return { name: counted, as: 'number' };
    const name = element.value;
    if (element.type === TYPE.literal) {
      const hidden = names.find((other) => new RegExp(`\\{${other}[,}]`).test(name));
      if (hidden) throw new Error(`a straight apostrophe hides {${hidden}}. Write ’ instead.`);
      return name;
    }
    const marked = declared[names.indexOf(name)];
    if (!marked)
      throw new Error(`there is no {${name}}. Its details: ${names.join(', ') || 'none'}.`);
    const isList = marked.endsWith('[]');
    if (element.type === TYPE.argument) return isList ? { name, as: 'list' } : { name };

    const isNumber = marked.startsWith('#') && !isList;
    if (element.type !== TYPE.select && !isNumber) throw new Error(`{${name}} is not a number.`);
    if (element.type === TYPE.number && !element.style) return { name, as: 'number' };
    if (!('options' in element))
      throw new Error(`{${name}} has no styles. Write {${name}, number}.`);

    const formsWith = (count: string): Record<string, Part[]> =>
      Object.fromEntries(
        Object.entries(element.options).map(([form, { value }]) => [
          form,
          value.map((inner) => toPart(inner, count)),
        ]),
      );
    if (element.type === TYPE.select) return { name, as: 'select', forms: formsWith(counted) };
    if (element.offset) throw new Error('a plural cannot have an offset.');
    const unknown = Object.keys(element.options).find((form) => !PLURAL_FORM.test(form));
    if (unknown) throw new Error(`“${unknown}” is not a plural form.`);
    return { name, as: element.pluralType ?? 'cardinal', forms: formsWith(name) };
  }

  return parse(text, { ignoreTag: true }).map((element) => toPart(element));
}

function parseEntry(entry: Entry, given: unknown, terms: readonly string[]): Parsed {
  const [english, names] = typeof entry === 'string' ? [entry] : entry;
  if (english === null) return undefined;
  const text = given ?? english;
  if (typeof text !== 'string')
    throw new Error('it must be text. Write plurals as {count, plural, one {…} other {…}}.');
  const declared = [...declaredIn(names ?? ''), ...terms];
  const parts = partsOf(text, declared);
  if (names === undefined) return { parts };

  const details = detailsIn(names);
  const detailsUsedIn = (some: Part[]): Placeholder[] =>
    placeholdersIn(some).filter(({ name }) => details.includes(name));
  // Where English only chooses a form by a detail, another language may have one form for all.
  const isShown = (placeholder: Placeholder): boolean => !('forms' in placeholder);
  if (!detailsUsedIn(parts).length && detailsUsedIn(partsOf(english, declared)).some(isShown))
    throw new Error(`it must use details in braces, as the English does: ${english}`);
  return { parts, details, byName: typeof names !== 'string' };
}

/** Whatever `given` lacks stays in English. `terms` are the details that every text may use. */
export function parseTexts(
  key: string,
  declared: Table[string],
  given: unknown,
  terms: readonly string[],
): Parsed {
  if (isEntry(declared)) {
    try {
      return parseEntry(declared, given, terms);
    } catch (error) {
      refuse(key, (error as Error).message);
    }
  }
  const group = given ?? {};
  if (!isGroup(group)) refuse(key, `it must hold ${Object.keys(declared).join(', ')}.`);
  const texts = Object.entries<Table[string]>(declared as Table).map(
    ([name, inner]): [string, Parsed] => [
      name,
      parseTexts(`${key}.${name}`, inner, group[name], terms),
    ],
  );
  return Array.isArray(declared) ? texts.map(([, text]) => text) : Object.fromEntries(texts);
}
