import type { SymbolKind, Terms, Tools } from './table';

const ROUNDING = { maximumFractionDigits: 1 };

/** Making one of `Intl`'s formatters costs far more than using it. */
const formatters = new Map<string, unknown>();

export function createTools(lang: string, terms?: Terms, kind?: SymbolKind): Tools {
  function reused<Formatter>(name: string, make: () => Formatter): Formatter {
    const key = `${lang} ${name}`;
    if (!formatters.has(key)) formatters.set(key, make());
    return formatters.get(key) as Formatter;
  }

  return {
    ...(kind && terms?.[kind]),
    lang,
    kind,
    number: (value) => reused('number', () => new Intl.NumberFormat(lang, ROUNDING)).format(value),
    list: (items) => reused('list', () => new Intl.ListFormat(lang)).format(items.map(String)),
    plural(count, forms, type = 'cardinal') {
      const rules = reused(type, () => new Intl.PluralRules(lang, { ...ROUNDING, type }));
      return forms[`=${count}`] ?? forms[rules.select(count)] ?? forms.other ?? '';
    },
  };
}
