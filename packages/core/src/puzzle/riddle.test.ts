import { expect, test } from 'vitest';
import { parseRiddle, solvePuzzle } from '.';

const rowsOf = ({ history }) =>
  history.map(({ guess, exact, misplaced }) => `${guess.join('')} ${exact}A${misplaced}B`);
const ROWS = ['682 1A0B', '614 0A1B', '206 0A2B', '738 0A0B', '780 0A1B'];

const ENGLISH = `Can you crack the code?
A numeric lock has a 3 digit key.

682 - one digit is right and in its place
614 - One number is correct but wrongly placed
206 - Two digits are right, but both are in the wrong place
738 - Nothing is correct
780 - one number is right but in the wrong place`;

test.each([
  ['English', ENGLISH],
  ['capitals, with a BOM and CRLF', `\ufeff${ENGLISH.toUpperCase().replaceAll('\n', '\r\n')}`],
  ['one line', ENGLISH.replaceAll('\n', ' ')],
  ['counts', ROWS.join('\n')],
  [
    'full-width counts',
    ROWS.join('\n').replace(/\w/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  ],
  [
    'Spanish',
    `¿Puedes abrir el candado?
1) 6 8 2: Un número es correcto y está en su lugar.
2) 6 1 4: Un dígito es correcto, pero está mal colocado.
3) 2 0 6: Dos cifras son correctas pero no están en su posición.
4) 7 3 8: Nada es correcto.
5) 7 8 0: Un número correcto en el lugar equivocado.`.normalize('NFD'),
  ],
  [
    'a picture’s text',
    `6️⃣8️⃣2️⃣
One number is correct and well placed
[6][1][4]
Only one number is correct but not in the right position
Two numbers are correct but wrong placed: 206
Clue 4: 7-3-8 All numbers are wrong
• 780 0 bulls, 1 cow`,
  ],
])('the riddle that goes round is read from %s', (_, text) => {
  const { value } = parseRiddle(text);
  expect(rowsOf(value)).toEqual(ROWS);
  expect(solvePuzzle(value).value.secret).toEqual([0, 4, 2]);
});

test.each([
  ['two are correct, one is well placed and the other is wrongly placed', '1A1B'],
  ['three numbers are correct but only one is in the right place', '1A2B'],
  ['two are right, but one is misplaced', '1A1B'],
  ['two digits are correct, none in place', '0A2B'],
  ['1 in place, 2 out of place', '1A2B'],
  ['dos son correctos, uno bien colocado y otro mal colocado', '1A1B'],
  ['ningún número es correcto', '0A0B'],
  ['no hay ninguna cifra correcta', '0A0B'],
  ['1 a 2 b', '1A2B'],
])('"%s" is %s', (clue, counts) => {
  expect(rowsOf(parseRiddle(`1234 ${clue}`).value)).toEqual([`1234 ${counts}`]);
});

test.each([
  '614 two numbers are correct',
  '614 nothing is in the right place',
  '614 two correct, one misplaced',
  '614 one is correct, and two are well placed',
  '614 at least one number is correct and well placed',
  '614 one number is not correct',
  '614 all are wrongly placed or absent',
  '614 1/1',
  '614',
  '6145 nothing is correct',
  'one number is correct and well placed',
])('"%s" is pointed out, and never guessed', (text) => {
  const { error } = parseRiddle(`682 1A0B\n738 0A0B\n${text}`);
  expect(error).toMatchObject({ code: 'unread-lines', lines: [{ line: 3, text }] });
  expect(rowsOf(error)).toEqual(['682 1A0B', '738 0A0B']);
});

test('letters count from A', () => {
  const { value } = parseRiddle(
    'Open my lock\nCAB: one letter is right and in its place\nbad 0a2b',
  );
  expect(rowsOf(value)).toEqual(['201 1A0B', '103 0A2B']);
  expect(value.rules).toEqual({ length: 3, alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' });
});

test('text with no rows, or too much of it, is refused', () => {
  expect(parseRiddle(' \nHello').error).toEqual({ code: 'no-rows' });
  expect(parseRiddle('1 '.repeat(3000)).error).toEqual({ code: 'too-long', limit: 5000 });
});

test.each([
  '(1) 6 8 2 - one digit is right and in its place',
  '1: 6 8 2 one digit is right and at the right place',
  '٦٨٢ A number is correct and well placed',
  'Code 682: one is right and it’s in the right place',
  '#1 682 one is right\nand in its place',
  '①682 one is in place, and the rest are wrong',
  '(6) (8) (2) Bulls: 1, Cows: 0',
  '6\n8\n2\none is right and in its place',
])('%j is 682 1A0B', (text) => {
  expect(rowsOf(parseRiddle(text).value)).toEqual(['682 1A0B']);
});

test.each([
  ['row numbers that may be digits', '1 6 8 2 1A0B\n2 6 1 4 0A1B'],
  ['thousands that may be row numbers', '1,682 1A0B\n5,614 0A1B'],
  ['a clue at each end', '1A0B\n682\n0A1B\n614\n0A2B'],
  ['codes apart from their clues', '682\n614\n1A0B\n0A1B'],
  ['a clue that goes on', '682 one is well placed\nand perhaps a second'],
  ['a clue with no count', '6 8 2: correct and well placed'],
  ['all but one', '682 all but one are wrong'],
  ['all in the wrong place', '682 all positions are wrong'],
  ['another that is no share', '682 one is correct and another is well placed'],
])('no row is guessed from %s', (_, text) => {
  expect(parseRiddle(text).error).toMatchObject({ code: 'unread-lines', history: [] });
});
