import { fail, ok, type Result } from '../result';
import { checkCode, type Code, type CodeError } from './code';
import type { Rules } from './rules';

export type ParseError =
  | CodeError
  | { readonly code: 'empty' }
  | { readonly code: 'too-long'; readonly limit: number }
  | { readonly code: 'not-a-digit'; readonly character: string };

const MAX_TEXT_LENGTH = 1000;
const DIGIT = /\p{Nd}/u;
// Spaces, commas, brackets and quotes of any script, and the invisible marks that pasting brings.
const FILLER = /[\s\p{Cf}\p{Ps}\p{Pe}\p{Pi}\p{Pf},;'"，；、،]|\ufe0f|\u20e3/u;
// These count only after a digit: "1-2-3" is a list, but "-1" is no symbol.
const JOINER = /[\p{Pd}./|。]/u;

/** Unicode lays out every script's digits in a run from zero to nine, and runs may touch. */
function digitValue(character: string): number {
  const point = character.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(point - below - 1))) below++;
  return below % 10;
}

/** The digits in typed text, however many there are. */
export function parseDigits(text: string): Result<Code, ParseError> {
  if (typeof text !== 'string') return fail({ code: 'empty' });
  if (text.length > MAX_TEXT_LENGTH) return fail({ code: 'too-long', limit: MAX_TEXT_LENGTH });
  const digits: number[] = [];
  for (const character of text) {
    if (DIGIT.test(character)) digits.push(digitValue(character));
    else if (!FILLER.test(character) && !(digits.length && JOINER.test(character))) {
      return fail({ code: 'not-a-digit', character });
    }
  }
  return digits.length ? ok(digits) : fail({ code: 'empty' });
}

/**
 * Reads a guess as people type or paste it. Never throws.
 * @example parseGuess('[1, 2, 3, 4, 5]', presets.password) // { ok: true, value: [1, 2, 3, 4, 5] }
 */
export function parseGuess(text: string, rules: Rules): Result<Code, ParseError> {
  const digits = parseDigits(text);
  return digits.ok ? checkCode(digits.value, rules, 'guess') : digits;
}

/** Like `parseGuess`, but a symbol may repeat only if it may in a password. */
export function parseSecret(text: string, rules: Rules): Result<Code, ParseError> {
  const digits = parseDigits(text);
  return digits.ok ? checkCode(digits.value, rules, 'secret') : digits;
}
