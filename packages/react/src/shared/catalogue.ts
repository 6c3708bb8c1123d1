/** A text for each plural form of a language. The first detail chooses between them. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Texts as a translator writes them: where the game has details to give, `{0}`, `{1}` and so on stand for them. */
export type Catalogue<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends (...details: never[]) => string
    ? string | Plural
    : Texts[Key];
};

/** What a game's symbols are called. They stand in for `{symbol}` and `{symbols}`. */
export type Terms = { symbol: string; symbols: string };

const DETAIL = /\{(\d)\}/g;
const ROUNDING = { maximumFractionDigits: 1 };

function format(detail: unknown, lang: string): string {
  if (Array.isArray(detail)) return new Intl.ListFormat(lang).format(detail.map(String));
  return typeof detail === 'number' ? detail.toLocaleString(lang, ROUNDING) : String(detail);
}

/** Turns each text that takes details into a function of them. */
export function compile<Texts>(catalogue: Catalogue<Texts>, lang: string, terms?: Terms): Texts {
  const named = (text: string): string =>
    text.replace(/\{(symbols?)\}/g, (_, term: keyof Terms) => terms?.[term] ?? term);

  function compileOne(entry: unknown): unknown {
    const forms = (typeof entry === 'string' ? { other: entry } : entry) as Partial<Plural>;
    const { other } = forms;
    if (other === undefined) return entry;
    if (forms !== entry && !other.match(DETAIL)) return named(other);
    return (...details: unknown[]): string => {
      const form =
        forms === entry && forms[new Intl.PluralRules(lang, ROUNDING).select(Number(details[0]))];
      return named(form || other).replace(DETAIL, (_, index: number) =>
        format(details[index], lang),
      );
    };
  }

  return Object.fromEntries(
    Object.entries(catalogue).map(([key, entry]) => [key, compileOne(entry)]),
  ) as Texts;
}
