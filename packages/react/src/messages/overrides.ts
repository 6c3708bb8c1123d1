// Checks a host's own messages, and turns each plain text into what its game expects.
import type { Detail, FromCatalogue, Outline, Tools } from './table';

/** A brace in quotes stands for itself, as in a catalogue. Any other opening brace must start a detail. */
const DETAIL = /'([{}])'|\{(\w+)\}|\{[^}]*\}?/g;

export function refuse(key: string, reason: string): never {
  throw new TypeError(`${key} cannot be used: ${reason}`);
}

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export function checkLang(key: string, lang: unknown): void {
  try {
    new Intl.Locale(lang as string);
  } catch {
    refuse(key, `“${String(lang)}” is not a language tag, such as pt-BR.`);
  }
}

/** What the host wrote, without what came with a catalogue. */
export function ownMessages(given: object): [string, unknown][] {
  const { catalogue } = given as Partial<FromCatalogue>;
  const original = catalogue?.messages as Record<string, unknown> | undefined;
  return Object.entries(given).filter(
    ([key, message]) =>
      message !== undefined && message !== original?.[key] && message !== catalogue,
  );
}

function fill(key: string, text: string, details: Record<string, Detail>, tools: Tools): string {
  return text.replace(DETAIL, (found, brace?: string, name: string = '') => {
    if (brace) return brace;
    if (!Object.hasOwn(details, name)) {
      const names = Object.keys(details).join(', ') || 'none';
      refuse(key, `there is no ${found}. Its details: ${names}. Plurals need a catalogue.`);
    }
    const detail = details[name] ?? '';
    if (typeof detail === 'object') return tools.list(detail);
    return typeof detail === 'number' ? tools.number(detail) : detail;
  });
}

/** `outline` is undefined for a text with no details. */
export function readOverride(
  key: string,
  given: unknown,
  outline: Outline[string] | undefined,
  tools: Tools,
): unknown {
  if (isGroup(outline)) {
    if (!isGroup(given)) refuse(key, `it must hold ${Object.keys(outline).join(', ')}.`);
    const texts = Object.entries(given).filter(([, text]) => text !== undefined);
    return Object.fromEntries(
      texts.map(([name, text]) => {
        if (!(name in outline)) refuse(key, `it has no ${name}.`);
        return [name, readOverride(`${key}.${name}`, text, outline[name] || undefined, tools)];
      }),
    );
  }
  const hasDetails = outline !== undefined;
  if (hasDetails && typeof given === 'function') return given;
  if (typeof given !== 'string')
    refuse(key, `it must be text${hasDetails ? ' or a function' : ''}.`);

  const { symbol, symbols } = tools;
  const names = outline?.match(/\w+/g) ?? [];
  const say = (...values: Detail[]): string => {
    const details = Object.fromEntries(names.map((name, index) => [name, values[index] ?? '']));
    return fill(key, given, { ...details, ...(symbol && symbols && { symbol, symbols }) }, tools);
  };
  // Saying it now finds any mistake before the game does.
  const text = say();
  return hasDetails ? say : text;
}
