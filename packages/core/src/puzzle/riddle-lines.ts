// A pasted riddle as plain lines: digits of any script become 0 to 9, and rows lose their labels.
import { createSpelling } from '../mastermind/spelling';

/** `text` is as it was written, and `plain` is what is left to read. */
export type Line = {
  readonly line: number;
  readonly text: string;
  readonly plain: string;
  /** It follows a blank line, or has a row's number. */
  readonly isApart: boolean;
  /** Its first digit could be the row's number, or part of the code. */
  readonly isDoubtful?: boolean;
};

const NAMES = 'hint|clue|row|guess|try|attempt|code|pista|fila|intento|c[oó]digo|clave';
const ORDINALS =
  '\\d{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|last|primera?|segund[oa]|tercera?|cuart[oa]|quint[oa]';
// Functions, so that a bundle with no riddles leaves them out.
const namePattern = (): RegExp =>
  new RegExp(`^(?:(?:${ORDINALS}) )?(?:${NAMES})s?(?!\\p{L})[ \t]*`, 'iu');
const BULLET = /^[^\p{L}\d([#]+/u;
/** `#1`, `(1)`, `1.`, `1:`, `a)`, or a table's first cell. */
const MARK = /^(?:# ?(\d{1,2})\b|[([]?(\d{1,2}|[a-z])(?:[)\]:\t]|\.(?!\d)))/i;
/** A number or a letter, the gap after it, and the gap after the next symbol if there is a third. */
const START = /^\W*(\d{1,2}|[a-z])([^\p{L}\d]+)(?:[\da-z]([^\p{L}\d]+)[\da-z](?!\p{L}))?/iu;
const CODE = /(\b\d{3,}\b|\b\d(?:[ -]\d){2,}\b)/;
const breakPattern = (): RegExp =>
  new RegExp(
    `(?<=\\D[.?!])\\s|(?<!(?:${NAMES}))\\s(?=(?:${NAMES}) ?#?\\d*\\W*$|(?:#\\d{1,2}|\\(?\\d{1,2}[.):])(?:\\s|$))`,
    'i',
  );

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];

function plainOf(text: string): string {
  return text
    .replace(/^\s*\p{No}(?!\s*\p{No})/u, '#0 ')
    .replace(/\p{No}/gu, ' $& ')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/(?!\d)\p{Nd}/gu, (digit) => String(createSpelling({ min: 0 }).read(digit)[0]?.symbol))
    .trim();
}

/** Some programs paste a riddle as one line, so a line with several codes is cut around each. */
function piecesOf(text: string): Pick<Line, 'text' | 'plain'>[] {
  const plain = plainOf(text);
  const parts = plain.split(CODE);
  if (parts.length <= 3) return [{ text: text.trim(), plain }];
  return parts
    .flatMap((part) => part.split(breakPattern()))
    .filter((part) => wordsOf(part).length)
    .map((part) => ({ text: part.trim(), plain: part.trim() }));
}

/** A code that was copied from boxes has a digit on each line. */
function withDigitsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let wasDigit = false;
  for (const line of lines) {
    const last = wasDigit && /^\d/.test(line.plain) ? joined.pop() : undefined;
    joined.push(
      last
        ? { ...last, text: `${last.text} ${line.text}`, plain: `${last.plain} ${line.plain}` }
        : line,
    );
    wasDigit = /^\d$/.test(line.plain);
  }
  return joined;
}

/** As in `6. 8. 2` or `(6) (8) (2)`, where the first symbol is no label. */
function startsEvenly(plain: string): boolean {
  const [, , gap, nextGap] = START.exec(plain) ?? [];
  return !!gap && gap === nextGap;
}

function withoutLabel(line: Line, index: number): Line {
  const start = line.plain.replace(BULLET, '');
  const name = namePattern().exec(start)?.[0] ?? '';
  // In a riddle of letters, CODE may be a guess.
  const isNamed = !!name && (/\p{Ll}/u.test(name) || /^\W*\d+\b/.test(start.slice(name.length)));
  const plain = isNamed ? start.slice(name.length) : start;
  const mark = MARK.exec(plain) ?? (isNamed ? /^(\d{1,2})\b/.exec(plain) : null);
  // A large number so early is a code of two digits.
  const isCode = Number(mark?.[1] ?? mark?.[2]) > Math.max(9, index + 1);
  return !mark || isCode || (!plain.startsWith('#') && startsEvenly(plain))
    ? { ...line, plain: plain.replace(BULLET, '') }
    : { ...line, plain: plain.slice(mark[0].length), isApart: true };
}

/** A bare number is a row's number only if the rows count up, since `1,234` is a code. */
function withoutCounting(lines: readonly Line[]): Line[] {
  const numberOf = ({ plain }: Line): number => Number(START.exec(plain)?.[1]);
  const countingUp = (some: readonly Line[]): readonly Line[] =>
    some.length > 1 && some.every((line, index) => numberOf(line) === index + 1) ? some : [];
  const numbered = lines.filter(
    ({ plain, isApart }) => !isApart && /^\W?\d{1,2}(?: *[^\p{L}\d ]| +\d)/u.test(plain),
  );
  const even = countingUp(numbered.filter(({ plain }) => startsEvenly(plain)));
  const uneven = countingUp(numbered.filter(({ plain }) => !startsEvenly(plain)));
  return lines.map((line) =>
    uneven.includes(line)
      ? { ...line, plain: line.plain.replace(/\d+/, ''), isApart: true }
      : { ...line, isDoubtful: even.includes(line) },
  );
}

/** The lines that have something to read. */
export function linesOf(text: string): Line[] {
  const written = text
    .split(/\r\n|[\n\r\v\f\u2028\u2029]/)
    .flatMap((whole, index) =>
      piecesOf(whole).map((piece) => ({ ...piece, line: index + 1, isApart: false })),
    );
  return withoutCounting(withDigitsJoined(written).map(withoutLabel))
    .map((line, index, all) =>
      wordsOf(all[index - 1]?.plain ?? '').length ? line : { ...line, isApart: true },
    )
    .filter(({ plain }) => wordsOf(plain).length);
}
