// Writes compiled texts as plain functions, which need no ICU runtime.
import { BUG_TERMS } from '../src/messages/bug-terms.ts';
import type { Parsed, ParsedText, Part } from '../src/messages/parse.ts';

const objectOf = (entries: [string, string][]): string =>
  `{${entries.map(([key, code]) => `${JSON.stringify(key)}: ${code}`).join(',\n')}}`;

const mapped = <Value>(group: Record<string, Value>, write: (value: Value) => string): string =>
  objectOf(Object.entries(group).map(([key, value]) => [key, write(value)]));

function templateOf(parts: readonly Part[]): string {
  const pieces = parts.map((part) =>
    typeof part === 'string' ? part.replace(/[`\\$]/g, '\\$&') : `\${${expressionOf(part)}}`,
  );
  return `\`${pieces.join('')}\``;
}

function expressionOf(part: Exclude<Part, string>): string {
  const { name, as } = part;
  if (!('forms' in part)) return as ? `${as}(${name})` : name;
  if (as === 'select') {
    const { other = [], ...forms } = part.forms;
    return `${mapped(forms, templateOf)}[${name}] ?? ${templateOf(other)}`;
  }
  return `plural(${name}, ${mapped(part.forms, templateOf)}${as === 'ordinal' ? ", 'ordinal'" : ''})`;
}

/** Those of `names` that the code may use. One too many does no harm. */
const usedBy = (code: string, names: readonly string[]): string =>
  names.filter((name) => new RegExp(`[{([]${name}[})\\],(]`).test(code)).join();

function textOf({ parts, details, byName }: ParsedText): string {
  const template = templateOf(parts);
  if (!details) return template;
  return `(${byName ? `{${usedBy(template, [...new Set(details)])}}` : details.join()}) => ${template}`;
}

function textsOf(parsed: Parsed): string {
  if (!parsed) return 'undefined';
  if (Array.isArray(parsed)) return `[${parsed.map(textsOf).join()}]`;
  return 'parts' in parsed ? textOf(parsed as ParsedText) : mapped(parsed, textsOf);
}

const TOOLS = ['symbol', 'symbols', 'kind', 'scoring', 'number', 'list', 'plural', ...BUG_TERMS];

/** `value` is JSON, except for the results of `toCompiled`. */
export function toCode(value: unknown): string {
  if (typeof value === 'function' && 'parsed' in value) {
    const texts = textsOf(value.parsed as Parsed);
    return `({${usedBy(texts, TOOLS)}}) => (${texts})`;
  }
  if (typeof value !== 'object' || !value || Array.isArray(value)) return JSON.stringify(value);
  return mapped(value as Record<string, unknown>, toCode);
}
