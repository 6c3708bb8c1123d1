// The first releases wrote details as `{0}` and `{1}`, and plurals as `{ one, other }`. Those texts are read as ICU here.
import type { Plural } from './catalogue';

/** A named detail, other than the two terms that released texts had. */
const ICU_ARGUMENT = /\{\s*(?!symbols?\})[a-z]\w*\s*[,}]/i;

/** `details` are as in details.ts. A number past their end is left for the compiler to refuse. */
export function toIcu(text: string | Plural, details: readonly string[]): string {
  const nameAt = (index: string): string => details[Number(index)]?.replace('#', '') ?? index;

  function argument(name: string, isInPlural: boolean): string {
    if (name === '0' && isInPlural && details[0]) return '#';
    if (name.startsWith('symbol')) return `{${name}}`;
    return `{${nameAt(name)}${details[Number(name)]?.startsWith('#') ? ', number' : ''}}`;
  }

  function convert(released: string, isInPlural = false): string {
    const syntax = isInPlural ? /[{}<#]+/g : /[{}<]+/g;
    return released
      .split(/\{(\d|symbols?)\}/)
      .map((piece, index) =>
        index % 2
          ? argument(piece, isInPlural)
          : piece.replaceAll("'", "''").replace(syntax, "'$&'"),
      )
      .join('');
  }

  if (typeof text === 'string') return ICU_ARGUMENT.test(text) ? text : convert(text);
  const forms = Object.entries(text)
    .filter(([form, words]) => words || form === 'other')
    .map(([form, words]) => `${form} {${convert(words, true)}}`);
  return `{${nameAt('0')}, plural, ${forms.join(' ')}}`;
}
