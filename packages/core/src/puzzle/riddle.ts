import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import { soundsLikeClue } from './clue-words';
import { linesOf, wordsOf, type Line } from './riddle-lines';
import { chooseRows, possibleRows, type Row } from './riddle-rows';

/** Letters count from 0 for A. Whether the code may repeat a symbol, a riddle rarely says. */
type Riddle = { readonly history: readonly Turn[]; readonly rules: Partial<Rules> };

/** A `line` counts from 1. With `unread-lines` come the rows that were understood. */
type RiddleError =
  | ({ readonly code: 'unread-lines'; readonly lines: readonly Unread[] } & Riddle)
  | { readonly code: 'no-rows' }
  | { readonly code: 'too-long'; readonly limit: number };

type Unread = { readonly line: number; readonly text: string };

const MOST_CHARACTERS = 5000;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const COUNTS = /\b\dA\dB\b/i;
const NO_CODE = /\d+ ?%|(?:riddle|puzzle|level|acertijo) ?#?\d+$/gi;
const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const GOES_ON = /^\W*(?:and|but|or|not|at|except|unless|y|pero|o|salvo)\b/;

const shapeOf = ({ code }: Row): string => code.replace(/\d/g, '0').replace(/[A-Z]/g, 'A');

/** The length and kind of code that most rows have, as `000` or `AAAA`. */
function commonestShape(rows: readonly Row[]): string {
  const shapes = rows.map(shapeOf).sort();
  const timesOf = (shape: string): number => shapes.filter((other) => other === shape).length;
  return shapes.reduce((most, other) => (timesOf(other) > timesOf(most) ? other : most), '');
}

function mayHaveCode({ plain }: Line, shape: string): boolean {
  const words = wordsOf(plain.replace(NO_CODE, ''));
  if (/(?:\d ?){3}|^\d ?\d|\d ?\d$/.test(words.join(' ')) || OTHER_SCRIPT.test(plain)) return true;
  const isSpelt = words.length > 1 && words.slice(0, 2).every((word) => word.length === 1);
  const isLast = /^[A-Z]+$/.test(words.at(-1) ?? '') && words.at(-1)?.length === shape.length;
  return shape.startsWith('A') && (words[0]?.length === shape.length || isSpelt || isLast);
}

const mayHaveClue = ({ plain }: Line): boolean =>
  GOES_ON.test(plain) || soundsLikeClue(wordsOf(plain).join(' '));

const has = ({ start, end }: Row, index: number): boolean => start <= index && index < end;

/** The rows that are sure, and the lines left over. Only a heading or a last word is passed over. */
function readLayout(lines: readonly Line[]): { rows: Row[]; unread: Line[] } {
  const possible = possibleRows(lines);
  const shape = commonestShape(possible);
  const fitting = possible.filter((row) => shapeOf(row) === shape);
  const matters = (line: Line): boolean => mayHaveCode(line, shape) || mayHaveClue(line);
  const chosen = chooseRows(lines, fitting, matters);
  const needed = lines.map((line, index) => matters(line) || chosen.some((row) => has(row, index)));
  const [first, last] = [needed.indexOf(true), needed.lastIndexOf(true)];
  const leftAt = (index: number, rows: readonly Row[]): Line | undefined =>
    index < first || index > last || rows.some((row) => has(row, index)) ? undefined : lines[index];

  function isSure({ start, end, isCodeFirst }: Row): boolean {
    const [before, after] = [leftAt(start - 1, chosen), leftAt(end, chosen)];
    const [byCode, byClue] = isCodeFirst ? [before, after] : [after, before];
    // Words beside the clue may be more of it, and a lone code beside a lone code may own it.
    const isClosed = end - start === 1 && COUNTS.test(lines[start]?.plain ?? '');
    const goesOn = !isClosed && byClue && !mayHaveCode(byClue, shape);
    const isApart = lines[isCodeFirst ? end : start]?.isApart && byClue && !mayHaveClue(byClue);
    const isRivalled =
      end - start > 1 && byCode && wordsOf(byCode.plain).join('').length === shape.length;
    return (!goesOn || !!isApart) && !isRivalled;
  }
  const rows = chosen.filter(isSure);
  return { rows, unread: lines.filter((_, index) => leftAt(index, rows)) };
}

/**
 * The rows of a riddle as people paste it, with clues in English or Spanish words, or as `1A0B`.
 * @example parseRiddle('682 - one digit is right and in its place\n738 - nothing is right')
 */
export function parseRiddle(text: string): Result<Riddle, RiddleError> {
  if (text.length > MOST_CHARACTERS) return fail({ code: 'too-long', limit: MOST_CHARACTERS });
  const { rows, unread } = readLayout(linesOf(text));
  const code = rows[0]?.code ?? '';
  const hasLetters = /[A-Z]/.test(code);
  const history = rows.map((row) => ({
    guess: [...row.code].map((symbol) => (hasLetters ? LETTERS.indexOf(symbol) : Number(symbol))),
    ...row.clue,
  }));
  const rules = code
    ? { length: code.length, ...(hasLetters ? { alphabet: LETTERS } : { min: 0, max: 9 }) }
    : {};
  const lines = unread.map(({ line, text: written }) => ({ line, text: written }));
  if (lines.length) return fail({ code: 'unread-lines', lines, history, rules });
  return history.length ? ok({ history, rules }) : fail({ code: 'no-rows' });
}
