import { limits, parseRules, parseSecret, formatCode, type Rules } from '@games/core/mastermind';
import { alphabetsFor } from './alphabets';

/** A person needs about this many more guesses than careful play does. */
const SPARE_TURNS = 3;
const LEAST_TURNS = 10;

export type WordLock = { rules: Rules; secret: string; neededTurns: number };

/** Why a word makes no lock. */
export type WordFault = 'wordLength' | 'noKeypad';

/** In capitals, without spaces, hyphens and apostrophes. A letter stays one key, though ß in capitals is SS. */
function symbolsOf(word: string): string[] {
  const plain = word
    .normalize('NFKC')
    .replace(/[^ßẞ]+/g, (letters) => letters.toUpperCase())
    .replaceAll('ẞ', 'ß')
    .replace(/[\s\p{P}\u200b\ufeff]/gu, '');
  return Array.from(new Intl.Segmenter().segment(plain), ({ segment }) => segment);
}

/** A rough count: enough guesses to try every symbol and then place each, and about two bits from each answer. */
function turnsNeeded({ length, min, max }: Rules): number {
  const symbols = max - min + 1;
  return Math.max(
    Math.ceil(symbols / length) + length,
    Math.ceil((length * Math.log2(symbols)) / 2),
  );
}

/** The alphabet, length and repeats that a word or number needs. */
export function lockFor(word: string, language: string): WordLock | WordFault {
  const symbols = symbolsOf(word);
  const { length } = symbols;
  if (length < limits.length.min || length > limits.length.max) return 'wordLength';

  const alphabets = alphabetsFor(symbols, language).map((alphabet) => ({ alphabet }));
  const ranges = [{ min: 0, max: 9 }, ...alphabets];
  for (const range of ranges) {
    const loose = parseRules({ ...range, length, repeats: 'anywhere' });
    const code = loose.ok ? parseSecret(symbols.join(' '), loose.value) : loose;
    if (!loose.ok || !code.ok) continue;
    const neededTurns = turnsNeeded(loose.value);
    const rules: Rules = {
      ...loose.value,
      repeats: new Set(code.value).size < length ? 'anywhere' : 'in-guesses',
      maxTurns: Math.min(limits.maxTurns.max, Math.max(LEAST_TURNS, neededTurns + SPARE_TURNS)),
    };
    return { rules, neededTurns, secret: formatCode(code.value, rules).replaceAll(' ', '') };
  }
  return 'noKeypad';
}
