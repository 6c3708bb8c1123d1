import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';

/** The earlier way to write plurals: a text for each form, which the first detail chooses between. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Texts as a translator writes them. Where the game has details to give, a text is an ICU message. */
export type Catalogue<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends (...details: never[]) => string
    ? string | Plural
    : Texts[Key];
};

/** What a game's symbols are called. They stand in for `{symbol}` and `{symbols}`. */
export type Terms = { symbol: string; symbols: string };

/** What compiling leaves in place of a text with details. They are named in the order of its function's arguments. */
export type CompiledText = { message: CompiledMessage; details: readonly string[] };

export type Details = Record<string, string | number | readonly (string | number)[]>;

const ROUNDING = { maximumFractionDigits: 1 };

/** Making one of `Intl`'s formatters costs far more than using it. */
function reused<Options, Formatter>(
  make: (lang: string, options?: Options) => Formatter,
): typeof make {
  const made = new Map<string, Formatter>();
  return (lang, options) => {
    const key = JSON.stringify([lang, options]);
    const formatter = made.get(key) ?? make(lang, options);
    made.set(key, formatter);
    return formatter;
  };
}

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: /* @__PURE__ */ reused(
      (lang, options) => new Intl.NumberFormat(lang, options ?? ROUNDING),
    ),
    getPluralRules: /* @__PURE__ */ reused(
      (lang, options) => new Intl.PluralRules(lang, { ...ROUNDING, ...options }),
    ),
    getDateTimeFormat: (lang, options) => new Intl.DateTimeFormat(lang, options),
  },
};

/** One text of a compiled catalogue, with its details filled in. A list is joined as the language joins one. */
export function say(text: unknown, lang: string, details: Details): string {
  if (typeof text === 'string') return text;
  const values = Object.entries(details).map(([name, detail]): [string, string | number] => [
    name,
    typeof detail === 'object' ? new Intl.ListFormat(lang).format(detail.map(String)) : detail,
  ]);
  const { message } = text as CompiledText;
  return format(message, lang, Object.fromEntries(values), OPTIONS) as string;
}

/** A section of a compiled catalogue as messages: each text that takes details becomes a function of them. */
export function messagesOf<Texts>(section: Catalogue<Texts>, lang: string, terms?: Terms): Texts {
  function messageOf(text: unknown): unknown {
    const names = (text as Partial<CompiledText>).details;
    if (!names) return text;
    const fill = (...values: Details[string][]): string => {
      const details = Object.fromEntries(names.map((name, index) => [name, values[index] ?? '']));
      return say(text, lang, { ...terms, ...details });
    };
    return names.length ? fill : fill();
  }

  return Object.fromEntries(
    Object.entries(section).map(([key, text]) => [key, messageOf(text)]),
  ) as Texts;
}
