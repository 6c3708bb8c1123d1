// Every stretch of lines that reads as a code with its clue, and the choice among them.
import type { Feedback } from '../mastermind/code';
import { limits } from '../mastermind/rules';
import { readClue } from './clue-words';
import { wordsOf, type Line } from './riddle-lines';

/** It takes the lines from `start` up to `end`, which is not included. */
export type Row = {
  readonly start: number;
  readonly end: number;
  readonly code: string;
  readonly clue: Feedback;
  readonly isCodeFirst: boolean;
};

const MOST_LINES = 8;
const MOST_WORDS = 40;
/** Signs that change a count, or hide a symbol of the code. */
const UNSURE = /[≥≤≠]|[~<]\d|\d\+(?! ?\d)|\d ?[?_] ?\d/;

/** One word, or symbols with the same gap between each two. */
function codeIn(words: readonly string[], gaps: readonly string[]): string | undefined {
  const code = words.join('').toUpperCase();
  const isEven = new Set(gaps.map((gap) => gap.replace(/ +/g, ' '))).size === 1;
  const isSpelt = words.length === 1 || (code.length === words.length && isEven);
  const { min, max } = limits.length;
  return isSpelt && code.length >= min && code.length <= max && /^(\d+|[A-Z]+)$/.test(code)
    ? code
    : undefined;
}

function readingsOf(text: string): Omit<Row, 'start' | 'end'>[] {
  const words = wordsOf(text);
  const gaps = text.split(/[\p{L}\d]+/u).slice(1, -1);
  // A clue's first word is no code, though ONLY looks like one.
  if (words.length > MOST_WORDS || UNSURE.test(text) || readClue(words.join(' '), 1)) return [];
  return words.slice(1, limits.length.max + 1).flatMap((_, index) =>
    [true, false].flatMap((isCodeFirst) => {
      const size = index + 1;
      const from = isCodeFirst ? 0 : words.length - size;
      const written = words.slice(from, from + size);
      const code = codeIn(written, gaps.slice(from, from + index));
      if (!code || (!isCodeFirst && /\p{Ll}/u.test(written.join('')))) return [];
      // In "6 8 2: correct", the 2 is not a count.
      if (isCodeFirst && size > 1 && /^\d$/.test(words[size] ?? '') && gaps[size]?.trim())
        if (gaps[index] === gaps[0]) return [];
      const rest = isCodeFirst ? words.slice(size) : words.slice(0, from);
      const clue = readClue(rest.join(' '), code.length);
      return clue ? { code, clue, isCodeFirst } : [];
    }),
  );
}

/** They may overlap. A stretch that reads in two ways is no row. */
export function possibleRows(lines: readonly Line[]): Row[] {
  return lines.flatMap((_, start) => {
    const rows: Row[] = [];
    let text = '';
    for (const [index, { plain, isDoubtful }] of lines.slice(start, start + MOST_LINES).entries()) {
      if (isDoubtful) break;
      text += `${plain}\n`;
      const [reading, rival] = readingsOf(text);
      if (reading && !rival) rows.push({ ...reading, start, end: start + index + 1 });
    }
    return rows;
  });
}

/** `rows` are those that every reading of this cost agrees on. */
type Layout = { readonly cost: number; readonly rows: readonly Row[] };

function better(one: Layout, other: Layout): Layout {
  if (one.cost !== other.cost) return one.cost < other.cost ? one : other;
  return { cost: one.cost, rows: one.rows.filter((row) => other.rows.includes(row)) };
}

/**
 * The rows of the layout that leaves the fewest lines that matter unread, and then reaches over the fewest gaps.
 * Rows of several lines all have the code first, or all have it last.
 */
export function chooseRows(
  lines: readonly Line[],
  possible: readonly Row[],
  matters: (line: Line) => boolean,
): readonly Row[] {
  const skipCosts = lines.map((line) => (matters(line) ? lines.length : 0));
  function layOut(isCodeFirst: boolean): Layout {
    // The best layout of each number of lines from the top.
    const best = new Map<number, Layout>();
    const upTo = (end: number): Layout => best.get(end) ?? { cost: 0, rows: [] };
    skipCosts.forEach((skipCost, index) => {
      const skipped = { ...upTo(index), cost: upTo(index).cost + skipCost };
      const ending = possible
        .filter(({ end }) => end === index + 1)
        .filter((row) => row.start === index || row.isCodeFirst === isCodeFirst)
        .map((row) => {
          const { cost, rows } = upTo(row.start);
          const gaps = lines.slice(row.start + 1, row.end).filter(({ isApart }) => isApart);
          // A line that could be passed over is better read.
          const read = skipCosts.slice(row.start, row.end).filter((other) => !other);
          return { cost: cost + gaps.length - read.length / 8, rows: [...rows, row] };
        });
      best.set(index + 1, ending.reduce(better, skipped));
    });
    return upTo(lines.length);
  }
  return better(layOut(true), layOut(false)).rows;
}
