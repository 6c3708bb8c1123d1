import type { Result, RulesError } from '@games/core';
import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import type { Translate } from '../languages/language';

/** A form field. Its `name` is the rule's, or `x` and `y` for the start. */
export type Field = {
  name: string;
  label: string;
  range?: { min: number; max: number };
  choices?: Record<string, string>;
  /** For a text field: what it might hold. */
  example?: string;
  /** Hidden while this other field has a value. */
  unless?: string;
};

/** A form's or a query's text, by field. */
export type Values = Record<string, string>;

/** What the rules form and the address bar need to know about a game. */
export type Kind<Rules> = {
  id: 'mastermind' | 'bug-buster';
  /** The default comes first. */
  presets: Readonly<Record<string, Rules>>;
  presetNames: (t: Translate) => Record<string, string>;
  /** Offered beside the presets, by name: changes to the default rules. */
  variants?: (t: Translate) => Record<string, Values>;
  fields: (t: Translate) => Field[];
  toValues: (rules: Rules) => Values;
  parse: (values: Values, base: Rules) => Result<Rules, RulesError>;
};

function typed(text: string): unknown {
  const plain = text.normalize('NFKC').trim();
  if (plain === 'true' || plain === 'false') return plain === 'true';
  return plain && !Number.isNaN(Number(plain)) ? Number(plain) : plain;
}

const RANGE = /[A-Z]\p{Pd}[A-Z]|[a-z]\p{Pd}[a-z]|\d\p{Pd}\d/gu;

/** `A-Z` is 26 letters, not three symbols. */
const withRangesSpelt = (letters: string): string =>
  letters.replace(RANGE, (range) => {
    const [first, last] = [range.charCodeAt(0), range.charCodeAt(2)];
    const codes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return last > first ? String.fromCharCode(...codes) : range;
  });

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

export const mastermindKind: Kind<mastermind.Rules> = {
  id: 'mastermind',
  presets: mastermind.presets,
  presetNames: (t) => ({
    password: t('common.password'),
    classic: t('rules.classic'),
    bullsAndCows: t('rules.bullsAndCows'),
    superMastermind: t('rules.super'),
  }),
  variants: (t) => ({
    [t('rules.letters')]: { alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', length: '4', maxTurns: '15' },
  }),
  fields: (t) => [
    { name: 'length', label: t('rules.length'), range: mastermind.limits.length },
    { name: 'maxTurns', label: t('rules.guesses'), range: mastermind.limits.maxTurns },
    {
      name: 'min',
      label: t('rules.lowestDigit'),
      range: mastermind.limits.min,
      unless: 'alphabet',
    },
    {
      name: 'max',
      label: t('rules.highestDigit'),
      range: mastermind.limits.max,
      unless: 'alphabet',
    },
    {
      name: 'alphabet',
      label: t('rules.alphabet'),
      example: 'ABCDEF',
    },
    {
      name: 'repeats',
      label: t('rules.repeats'),
      choices: {
        never: t('rules.never'),
        'in-guesses': t('rules.onlyInGuesses'),
        anywhere: t('rules.anywhere'),
      },
    },
    {
      name: 'hardMode',
      label: t('rules.hardMode'),
    },
  ],
  // An alphabet sets the range itself, so the form keeps a range of digits to go back to.
  toValues: (rules) =>
    mapValues({ alphabet: '', ...rules, ...(rules.alphabet && { min: 1, max: 9 }) }, String),
  parse({ alphabet = '', ...values }) {
    const letters = withRangesSpelt(alphabet.replace(/[\s,]/g, ''));
    return mastermind.parseRules({ ...mapValues(values, typed), alphabet: letters || undefined });
  },
};

export const bugBusterKind: Kind<bugBuster.Rules> = {
  id: 'bug-buster',
  presets: bugBuster.presets,
  presetNames: (t) => ({ classic: t('rules.classic'), habits: t('rules.habits') }),
  fields: (t) => [
    { name: 'width', label: t('rules.columns'), range: bugBuster.limits.width },
    { name: 'height', label: t('rules.rows'), range: bugBuster.limits.height },
    {
      name: 'x',
      label: t('rules.startColumn'),
      range: { ...bugBuster.limits.width, min: 1 },
    },
    {
      name: 'y',
      label: t('rules.startRow'),
      range: { ...bugBuster.limits.height, min: 1 },
    },
    { name: 'maxTurns', label: t('rules.chances'), range: bugBuster.limits.maxTurns },
    { name: 'mayStay', label: t('rules.mayStay') },
  ],
  toValues: ({ width, height, start, maxTurns, mayStay }) =>
    mapValues({ width, height, ...start, maxTurns, mayStay }, String),
  parse(values, base) {
    const { x, y, ...others } = mapValues(values, typed);
    return bugBuster.parseRules({ ...base, ...others, start: { x, y } });
  },
};

export function explainRules(
  { field, min, max, message }: RulesError,
  fields: Field[],
  t: Translate,
): string {
  if (field === 'start') return t('rules.startOutside');
  if (field === 'max' && message.includes('above min')) return t('rules.needsTwoDigits');
  if (field === 'alphabet') {
    const repeat = /“.+”/.exec(message)?.[0];
    if (repeat) return t('rules.repeatedLetter', { repeat });
    return t('rules.badAlphabet');
  }
  const label = fields.find(({ name }) => name === field)?.label;
  if (!label || min === undefined || max === undefined)
    return t('rules.badValue', { label: label ?? field });
  const range = t('rules.outOfRange', { label, min, max });
  const needsDigits = field === 'length' && max !== mastermind.limits.length.max;
  return needsDigits ? `${range} ${t('rules.tooFewSymbols')}` : range;
}
