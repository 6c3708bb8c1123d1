// Makes parsed texts into strings and functions. When the library is built, each call of a function
// named `compile…` is replaced by its result (see build/catalogue-plugin.ts), so no game ships the parser.
import { BUG_TERMS } from './bug-terms';
import { isGroup } from './overrides';
import { detailsIn, isEntry, isText, parseTexts, type Parsed, type Part } from './parse';
import type { Compiled, Detail, Details, Outline, Table, Tools } from './table';

/** The details that all of Mastermind's texts may use. */
export const TERMS = ['symbol', 'symbols', 'kind', 'scoring'];

function say(parts: readonly Part[], details: Record<string, unknown>, tools: Tools): string {
  function sayPart(part: Part): string {
    if (typeof part === 'string') return part;
    const detail = details[part.name];
    if (!('forms' in part)) return part.as ? tools[part.as](detail as never) : String(detail);
    const forms = Object.fromEntries(
      Object.entries(part.forms).map(([form, inner]) => [form, say(inner, details, tools)]),
    );
    if (part.as === 'select') return forms[String(detail)] ?? forms.other ?? '';
    return tools.plural(detail as number, forms, part.as);
  }
  return parts.map(sayPart).join('');
}

function textsOf(parsed: Parsed, tools: Tools): unknown {
  if (!parsed) return undefined;
  if (Array.isArray(parsed)) return parsed.map((inner) => textsOf(inner, tools));
  if (!isText(parsed))
    return Object.fromEntries(
      Object.entries(parsed).map(([key, inner]) => [key, textsOf(inner, tools)]),
    );
  const { parts, details, byName } = parsed;
  const sayWith = (values?: object): string => say(parts, { ...tools, ...values }, tools);
  if (!details) return sayWith();
  if (byName) return (values: Details) => sayWith(values);
  return (...values: Detail[]) =>
    sayWith(Object.fromEntries(details.map((name, index) => [name, values[index]])));
}

/** It keeps `parsed`, from which the build writes code that does the same. */
export function toCompiled(parsed: Parsed): Compiled & { parsed: Parsed } {
  return Object.assign((tools: Tools) => textsOf(parsed, tools) as ReturnType<Compiled>, {
    parsed,
  });
}

const merged = (tables: readonly Table[]): Table => Object.assign({}, ...tables) as Table;

export function compileEnglish(...tables: Table[]): Compiled {
  return toCompiled(parseTexts('en', merged(tables), undefined, [...TERMS, ...BUG_TERMS]));
}

function outlineOf(declared: Table[string]): Outline[string] {
  if (typeof declared === 'string') return '';
  if (isEntry(declared)) return detailsIn(declared[1]).join(' ');
  const texts = Object.entries<Table[string]>(declared as Table);
  return Object.fromEntries(texts.map(([key, inner]) => [key, outlineOf(inner)]));
}

/** A game loads this up front, so it leaves out the texts that have no details. */
export function compileOutline(tables: Record<string, Table>): Outline {
  const texts = Object.entries(merged(Object.values(tables))).filter(([, text]) => isGroup(text));
  return outlineOf(Object.fromEntries(texts)) as Outline;
}

export function compileKeys(...games: Record<string, Table>[]): string[] {
  return Object.keys(merged(games.flatMap((tables) => Object.values(tables))));
}
