// A language as its translator writes it, and how it is compiled for each game.
import { BUG_TERMS } from './bug-terms';
import { TERMS, toCompiled } from './compile';
import { checkLang, isGroup, refuse } from './overrides';
import { isEntry, parseTexts, type Parsed } from './parse';
import { sentenceTables } from './reasons/sentences';
import type { Catalogue, Table, Terms } from './table';
import { gardenTables, mastermindTables } from './tables';
import { englishTerms } from './terms';

type Written<Declared> = Declared extends string | readonly [string, unknown]
  ? string
  : Declared extends readonly string[]
    ? readonly string[]
    : {
        -readonly [
          Key in keyof Declared as Declared[Key] extends readonly [null, unknown] ? never : Key
        ]: Written<Declared[Key]>;
      };

type Sections = Written<typeof mastermindTables & typeof sentenceTables & typeof gardenTables>;

/** A language with no text missing. */
export type WholeLanguage = Sections & { terms: Terms };

/**
 * The texts of the games in one language, as ICU messages. Whatever it lacks stays in English. It is plain data, so it can be kept as JSON.
 *
 * - Every game: `common` and `tray`, with `loading`, `trouble` and `saves` for when something fails.
 * - Mastermind: `mastermind`, `row`, `table`, `terms`, `help`, `notes` and `grid`.
 * - Its coach: `coach`, `review`, `reasons` and `steps`.
 * - The lock: those, and `puzzle` and `lock`. The solver and the secret entry add `solver` and `secret`.
 * - Bug Buster: `bugBuster`, `garden`, `gardenHelp` and `guide`.
 * - The safari: those, and `safari`, `safariResult` and `safariCoach`.
 */
export type Language = { [Name in keyof WholeLanguage]?: Partial<WholeLanguage[Name]> } & {
  common: { lang: string };
};

function englishOf(declared: Table[string]): unknown {
  if (isEntry(declared)) return typeof declared === 'string' ? declared : declared[0];
  if (Array.isArray(declared)) return declared;
  const texts = Object.entries(declared).map(([key, inner]) => [key, englishOf(inner)]);
  return Object.fromEntries(texts.filter(([, text]) => text !== null));
}

export function englishLanguage(): WholeLanguage {
  const tables = { ...mastermindTables, ...sentenceTables, ...gardenTables };
  return englishOf({ ...tables, terms: englishTerms }) as WholeLanguage;
}

function unknownKeys(given: unknown, english: unknown, path = ''): string[] {
  if (!isGroup(given) || !isGroup(english)) return [];
  return Object.keys(given).flatMap((key) =>
    key in english ? unknownKeys(given[key], english[key], `${path}${key}.`) : path + key,
  );
}

/** The tables' texts side by side, without their sections. */
function parseLanguage(
  language: Language,
  tables: Record<string, Table>,
  terms: readonly string[],
): Record<string, Parsed> {
  checkLang('common.lang', language.common?.lang ?? 'en');
  // A translation may be older or newer than the library, so a spare text does not stop the game.
  const unknown = unknownKeys(language, englishLanguage());
  if (unknown.length)
    console.warn(`No game shows these texts of the catalogue: ${unknown.join(', ')}.`);
  const sections = Object.entries(tables).map(([name, table]) =>
    parseTexts(name, table, language[name as keyof Language], terms),
  );
  return Object.assign({}, ...sections) as Record<string, Parsed>;
}

function termsOf({ terms }: Language): Terms {
  // A language's own word for symbols suits colours better than an English one.
  const whole = { ...englishTerms, colors: terms?.symbols ?? englishTerms.colors, ...terms };
  for (const [kind, words] of Object.entries(whole))
    if (typeof words?.symbol !== 'string' || typeof words.symbols !== 'string')
      refuse(`terms.${kind}`, 'it must hold symbol and symbols.');
  return whole;
}

export function compileMastermind(language: Language): Catalogue {
  const texts = toCompiled({
    ...parseLanguage(language, mastermindTables, TERMS),
    reasons: parseTexts('reasons', sentenceTables.reasons, language.reasons, TERMS),
    steps: parseTexts('steps', sentenceTables.steps, language.steps, TERMS),
  });
  return { lang: language.common?.lang ?? 'en', terms: termsOf(language), texts };
}

export function compileBugBuster(language: Language): Catalogue {
  const texts = toCompiled(parseLanguage(language, gardenTables, BUG_TERMS));
  return { lang: language.common?.lang ?? 'en', texts };
}
