import type { Feedback } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import { limits, type Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import { readClue } from './clue-words';

/** Letters count from 0 for A. Whether the code may repeat a symbol, a riddle rarely says. */
type Riddle = { readonly history: readonly Turn[]; readonly rules: Partial<Rules> };

/** A `line` counts from 1. With `unread-lines` come the rows that were understood. */
type RiddleError =
  | ({ readonly code: 'unread-lines'; readonly lines: readonly Line[] } & Riddle)
  | { readonly code: 'no-rows' }
  | { readonly code: 'too-long'; readonly limit: number };

type Line = { readonly line: number; readonly text: string };
type Reading = Line & { code?: string; clue?: Feedback };

const MOST_CHARACTERS = 5000;
const MOST_WORDS = 40;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const LIST_MARK = /^\s*(?:(?:hint|clue|row|pista|fila) ?#?\d{1,2}\b|(?:\d{1,2}|[a-z])[.)](?=\s))/i;
const WHOLE_CODE = /\b\d{3,}\b/g;

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKC').replace(LIST_MARK, '');
  return plain.match(/[\p{L}\p{Nd}]+/gu) ?? [];
}

/** One word, or symbols that are spaced out. */
function codeIn(words: readonly string[]): string | undefined {
  const code = words.join('').toUpperCase();
  const isSpelt = words.length === 1 || code.length === words.length;
  const { min, max } = limits.length;
  return isSpelt && code.length >= min && code.length <= max && /^(\d+|[A-Z]+)$/.test(code)
    ? code
    : undefined;
}

const isCapitals = (words: readonly string[]): boolean => !/\p{Ll}/u.test(words.join(''));

/** The code may come before its clue, or after it. */
function read(line: Line): Reading {
  const words = wordsOf(line.text);
  if (words.length > MOST_WORDS) return line;
  const clueAlone = readClue(words.join(' '));
  if (clueAlone) return { ...line, clue: clueAlone };
  for (let split = 1; split < words.length; split++) {
    const [start, end] = [words.slice(0, split), words.slice(split)];
    for (const [codeWords, clueWords] of [
      [start, end],
      [end, start],
    ] as const) {
      const code = (codeWords === start || isCapitals(end)) && codeIn(codeWords);
      const clue = code && readClue(clueWords.join(' '));
      if (clue) return { ...line, code, clue };
    }
  }
  return { ...line, code: isCapitals(words) ? codeIn(words) : undefined };
}

/** Some programs paste a riddle as one line, so a line with several codes is split before each. */
function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((whole, index) => {
    const isRunTogether = (whole.match(WHOLE_CODE) ?? []).length > 1;
    const pieces = isRunTogether ? whole.split(/(?=\b\d{3,}\b)/) : [whole];
    return pieces
      .filter((piece) => wordsOf(piece).length)
      .map((piece) => ({ line: index + 1, text: piece.trim() }));
  });
}

/** A code on a line of its own takes the clue on the next. */
function paired(readings: readonly Reading[]): Reading[] {
  const rows: Reading[] = [];
  for (const reading of readings) {
    const last = rows.at(-1);
    if (last?.code && !last.clue && reading.clue && !reading.code)
      rows[rows.length - 1] = { ...last, clue: reading.clue };
    else rows.push(reading);
  }
  return rows;
}

const shapeOf = (code = ''): string => code.replace(/\d/g, '0').replace(/[A-Z]/g, 'A');

/** A heading is passed over. A line that has a clue, or anything like a code, is not. */
function mayBeRow({ text, clue }: Reading, shape: string): boolean {
  const words = wordsOf(text);
  if (clue || /\d ?\d/.test(words.join(' '))) return true;
  return shape.startsWith('A') && words[0]?.length === shape.length;
}

/**
 * The rows of a riddle as people paste it, with clues in English or Spanish words, or as `1A0B`.
 * @example parseRiddle('682 - one digit is right and in its place\n738 - nothing is right')
 */
export function parseRiddle(text: string): Result<Riddle, RiddleError> {
  if (text.length > MOST_CHARACTERS) return fail({ code: 'too-long', limit: MOST_CHARACTERS });
  const readings = paired(linesOf(text).map(read));
  const shapes = readings.flatMap(({ code, clue }) => (code && clue ? shapeOf(code) : []));
  const timesOf = (shape: string): number => shapes.filter((other) => other === shape).length;
  const shape = shapes.reduce((most, other) => (timesOf(other) > timesOf(most) ? other : most), '');
  const symbols = shape.startsWith('A') ? LETTERS : '0123456789';

  const history: Turn[] = [];
  const lines: Line[] = [];
  for (const reading of readings) {
    const { code, clue, line, text: written } = reading;
    if (code && clue && shapeOf(code) === shape)
      history.push({ guess: [...code].map((symbol) => symbols.indexOf(symbol)), ...clue });
    else if (mayBeRow(reading, shape)) lines.push({ line, text: written });
  }
  const rules = history.length
    ? {
        length: shape.length,
        ...(symbols === LETTERS ? { alphabet: LETTERS } : { min: 0, max: 9 }),
      }
    : {};
  if (lines.length) return fail({ code: 'unread-lines', lines, history, rules });
  return history.length ? ok({ history, rules }) : fail({ code: 'no-rows' });
}
