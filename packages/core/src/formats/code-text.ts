import type { Code } from '../mastermind/code';

// Stored codes have one character a symbol: its number, in base 36.
export const codeText = (code: Code): string => code.map((symbol) => symbol.toString(36)).join('');
export const codeFrom = (text: string): Code =>
  Array.from(text, (character) => parseInt(character, 36));
