import { charactersOf, fold, plainFormOf } from './alphabet';
import type { Code } from './code';
import type { Rules } from './rules';

/** One symbol's worth of typed text. It has no `symbol` if the game does not know it. */
type Token = { readonly text: string; readonly start: number; readonly symbol?: number };

/** How a game's symbols are written, and read back from what people type. */
export type Spelling = {
  nameOf: (symbol: number) => string;
  read: (text: string) => Token[];
};

const DIGIT = /\p{Nd}/u;
// Spaces, commas, brackets and quotes of any script, and the invisible marks that pasting brings.
const FILLER = /[\s\p{Cf}\p{Ps}\p{Pe}\p{Pi}\p{Pf},;'"，；、،]|\ufe0f|\u20e3/u;
// These count only after a symbol: "1-2-3" is a list, but "-1" is no symbol.
const JOINER = /[\p{Pd}./|。]/u;

/** Unicode lays out every script's digits in a run from zero to nine, and runs may touch. */
function digitValue(character: string): number | undefined {
  const point = character.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(point - below))) below++;
  return below ? (below - 1) % 10 : undefined;
}

/** `names` are a host's own for the symbols, from the lowest up. They may be several characters long. */
export function createSpelling(
  { alphabet = '', min }: Pick<Rules, 'alphabet' | 'min'>,
  names: readonly (string | undefined)[] = [],
): Spelling {
  const letters = charactersOf(alphabet);
  const known = [
    ...names.flatMap((name, index) => (name ? { name, symbol: min + index } : [])),
    ...letters.map((name, symbol) => ({ name, symbol })),
  ].map((entry) => ({ ...entry, folded: fold(entry.name, alphabet) }));
  const longest = Math.max(1, ...known.map(({ name }) => charactersOf(name).length));

  function symbolNamed(text: string): number | undefined {
    const folded = fold(text, alphabet);
    const plain = plainFormOf(folded);
    return (
      known.find(({ name }) => name === text) ??
      known.find((entry) => entry.folded === folded) ??
      // A letter that the alphabet lacks falls to its plain form.
      known.find((entry) => entry.folded === plain)
    )?.symbol;
  }

  /** The longest name that the characters begin with, or else the first of them. */
  function readOne(characters: readonly string[]): { count: number; symbol?: number } {
    for (let count = characters.length; count > 0; count--) {
      const symbol = symbolNamed(characters.slice(0, count).join(''));
      if (symbol !== undefined) return { count, symbol };
    }
    const digit = digitValue(characters[0] ?? '');
    return {
      count: 1,
      symbol: alphabet && digit !== undefined ? symbolNamed(String(digit)) : digit,
    };
  }

  function read(whole: string): Token[] {
    const characters = known.length ? charactersOf(whole) : [...whole];
    const tokens: Token[] = [];
    for (let index = 0, start = 0; index < characters.length;) {
      const { count, symbol } = readOne(characters.slice(index, index + longest));
      const text = characters.slice(index, index + count).join('');
      const isFiller = [...text].every(
        (part) => FILLER.test(part) || (tokens.length && JOINER.test(part)),
      );
      if (symbol !== undefined || !isFiller) tokens.push({ text, start, symbol });
      index += count;
      start += text.length;
    }
    return tokens;
  }

  return { read, nameOf: (symbol) => names[symbol - min] ?? letters[symbol] ?? String(symbol) };
}

/**
 * A code as text.
 * @example formatCode([8, 9, 7, 3, 4], presets.password) // '8 9 7 3 4'
 */
export function formatCode(code: Code, rules: Pick<Partial<Rules>, 'alphabet'>): string {
  return code.map(createSpelling({ alphabet: rules.alphabet, min: 0 }).nameOf).join(' ');
}
