import { fail, ok, type Result } from '../result';
import { checkCode, type Code, type CodeError } from './code';
import type { Rules } from './rules';
import { createSpelling, type Spelling } from './spelling';

export type ParseError =
  | CodeError
  | { readonly code: 'empty' }
  | { readonly code: 'too-long'; readonly limit: number }
  /** A character that is no digit, or is not in the alphabet. */
  | { readonly code: 'not-a-digit'; readonly character: string };

export const MAX_TEXT_LENGTH = 1000;

/** The symbols in typed text, however many there are. */
export function parseSymbols(text: string, spelling: Spelling): Result<Code, ParseError> {
  if (typeof text !== 'string') return fail({ code: 'empty' });
  if (text.length > MAX_TEXT_LENGTH) return fail({ code: 'too-long', limit: MAX_TEXT_LENGTH });
  const symbols: number[] = [];
  for (const token of spelling.read(text)) {
    if (token.symbol === undefined) return fail({ code: 'not-a-digit', character: token.text });
    symbols.push(token.symbol);
  }
  return symbols.length ? ok(symbols) : fail({ code: 'empty' });
}

/** The digits in typed text, however many there are. */
export function parseDigits(text: string): Result<Code, ParseError> {
  return parseSymbols(text, createSpelling({ min: 0 }));
}

/**
 * Reads a guess as people type or paste it. Never throws.
 * @example parseGuess('[1, 2, 3, 4, 5]', presets.password) // { ok: true, value: [1, 2, 3, 4, 5] }
 */
export function parseGuess(text: string, rules: Rules): Result<Code, ParseError> {
  const symbols = parseSymbols(text, createSpelling(rules));
  return symbols.ok ? checkCode(symbols.value, rules, 'guess') : symbols;
}

/** A guess from a program, as a code or as text. */
export function readGuess(guess: Code | string, rules: Rules): Result<Code, ParseError> {
  return typeof guess === 'string' ? parseGuess(guess, rules) : checkCode(guess, rules, 'guess');
}

/** The symbols of a secret that a programmer wrote, as a code or as text. Throws on a stray character. */
export function secretFrom(secret: Code | string, spelling: Spelling): Code {
  if (typeof secret === 'number')
    throw new TypeError(
      "secret must be text or a list, such as '042': a number loses its leading zeros.",
    );
  if (typeof secret !== 'string') return secret;
  const read = parseSymbols(secret, spelling);
  if (read.ok) return read.value;
  const stray = 'character' in read.error ? `, and "${read.error.character}" is not one` : '';
  throw new RangeError(`secret must be written in this game's symbols${stray}.`);
}

/** Like `parseGuess`, but a symbol may repeat only if it may in a password. */
export function parseSecret(text: string, rules: Rules): Result<Code, ParseError> {
  const symbols = parseSymbols(text, createSpelling(rules));
  return symbols.ok ? checkCode(symbols.value, rules, 'secret') : symbols;
}
