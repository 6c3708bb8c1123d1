import type { Result, RulesError } from '@games/core';
import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import type { Translate } from '../site/language';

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
  fields: (t: Translate) => Field[];
  toValues: (rules: Rules) => Values;
  parse: (values: Values, base: Rules) => Result<Rules, RulesError>;
};

function typed(text: string): unknown {
  const plain = text.normalize('NFKC').trim();
  if (plain === 'true' || plain === 'false') return plain === 'true';
  return plain && !Number.isNaN(Number(plain)) ? Number(plain) : plain;
}

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

export const mastermindKind: Kind<mastermind.Rules> = {
  id: 'mastermind',
  presets: mastermind.presets,
  presetNames: (t) => ({
    password: t('Password', 'Clave'),
    classic: t('Classic', 'Clásico'),
    bullsAndCows: t('Bulls and Cows', 'Toros y vacas'),
    superMastermind: t('Super', 'Súper'),
  }),
  fields: (t) => [
    { name: 'length', label: t('Length', 'Longitud'), range: mastermind.limits.length },
    { name: 'maxTurns', label: t('Guesses', 'Intentos'), range: mastermind.limits.maxTurns },
    {
      name: 'min',
      label: t('Lowest digit', 'Cifra menor'),
      range: mastermind.limits.min,
      unless: 'alphabet',
    },
    {
      name: 'max',
      label: t('Highest digit', 'Cifra mayor'),
      range: mastermind.limits.max,
      unless: 'alphabet',
    },
    {
      name: 'alphabet',
      label: t('Or letters, in place of digits', 'O letras en vez de cifras'),
      example: 'ABCDEF',
    },
    {
      name: 'repeats',
      label: t('Repeats', 'Repeticiones'),
      choices: {
        never: t('Never', 'Nunca'),
        'in-guesses': t('Only in guesses', 'Solo en los intentos'),
        anywhere: t('In the password too', 'También en la clave'),
      },
    },
    {
      name: 'hardMode',
      label: t('Hard mode: guesses must fit every clue', 'Modo difícil: respeta todas las pistas'),
    },
  ],
  // An alphabet sets the range itself, so the form keeps a range of digits to go back to.
  toValues: (rules) =>
    mapValues({ alphabet: '', ...rules, ...(rules.alphabet && { min: 1, max: 9 }) }, String),
  parse({ alphabet = '', ...values }) {
    const letters = alphabet.replace(/[\s,]/g, '');
    return mastermind.parseRules({ ...mapValues(values, typed), alphabet: letters || undefined });
  },
};

export const bugBusterKind: Kind<bugBuster.Rules> = {
  id: 'bug-buster',
  presets: bugBuster.presets,
  presetNames: (t) => ({ classic: t('Classic', 'Clásico'), habits: t('Habits', 'Costumbres') }),
  fields: (t) => [
    { name: 'width', label: t('Columns', 'Columnas'), range: bugBuster.limits.width },
    { name: 'height', label: t('Rows', 'Filas'), range: bugBuster.limits.height },
    {
      name: 'x',
      label: t('Start column', 'Columna inicial'),
      range: { ...bugBuster.limits.width, min: 1 },
    },
    {
      name: 'y',
      label: t('Start row', 'Fila inicial'),
      range: { ...bugBuster.limits.height, min: 1 },
    },
    { name: 'maxTurns', label: t('Chances', 'Oportunidades'), range: bugBuster.limits.maxTurns },
    { name: 'mayStay', label: t('The bug may stay put', 'El bicho puede quedarse quieto') },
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
  if (field === 'start')
    return t(
      'The start must be inside the grid.',
      'La casilla inicial debe estar en la cuadrícula.',
    );
  if (field === 'alphabet') {
    const repeat = /“.+”/.exec(message)?.[0];
    if (repeat) return t(`The letters have ${repeat} twice.`, `Las letras repiten ${repeat}.`);
    return t(
      'Use 2 to 36 letters, with nothing invisible among them.',
      'Usa de 2 a 36 letras, sin nada invisible entre ellas.',
    );
  }
  const label = fields.find(({ name }) => name === field)?.label;
  if (!label || min === undefined)
    return t(
      `The setting “${label ?? field}” has a value that is not allowed.`,
      `El ajuste «${label ?? field}» tiene un valor no válido.`,
    );
  const range = t(
    `${label} must be a whole number from ${min} to ${max}.`,
    `${label}: debe ser un entero de ${min} a ${max}.`,
  );
  const needsDigits = field === 'length' && max !== mastermind.limits.length.max;
  return needsDigits
    ? `${range} ${t('For more, add symbols or allow repeats.', 'Para más, añade símbolos o permite repetirlos.')}`
    : range;
}
