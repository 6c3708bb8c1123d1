import fc from 'fast-check';
import { expect, test } from 'vitest';
import { score } from '../mastermind';
import { parseRiddle } from '.';

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];
const are = (count) => `${COUNTS[count]} ${count === 1 ? 'number is' : 'numbers are'}`;
const WORDINGS = [
  ({ exact, misplaced }) => `${exact}A${misplaced}B`,
  ({ exact, misplaced }) => `${exact} bulls, ${misplaced} cows`,
  ({ exact, misplaced }) =>
    [
      exact && `${are(exact)} correct and well placed`,
      misplaced && `${are(misplaced)} correct but in the wrong place`,
    ]
      .filter(Boolean)
      .join(' and ') || 'Every digit is wrong',
];
const CODES = [
  (digits) => digits.join(''),
  (digits) => digits.join(' '),
  (digits) => digits.join('-'),
  (digits) => digits.map((digit) => `[${digit}]`).join(''),
];
const LABELS = ['', '• ', 'N. ', 'N) ', '(N) ', 'N: ', '#N ', 'Clue N: ', 'Hint #N\n', 'N\t'];
const ORDERS = [
  (code, clue) => `${code} - ${clue}`,
  (code, clue) => `${code}\n${clue}`,
  (code, clue) => `${clue}: ${code}`,
  (code, clue) => `${clue}\n${code}`,
];
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0xff10, 0x1d7ce];

const histories = fc.integer({ min: 3, max: 5 }).chain((length) => {
  const code = fc.array(fc.nat(9), { minLength: length, maxLength: length });
  return fc
    .tuple(code, fc.array(code, { minLength: 3, maxLength: 12 }))
    .map(([secret, guesses]) => guesses.map((guess) => ({ guess, ...score(secret, guess) })));
});
const layouts = fc.record({
  wording: fc.constantFrom(...WORDINGS),
  code: fc.constantFrom(...CODES),
  label: fc.constantFrom(...LABELS),
  order: fc.constantFrom(...ORDERS),
  zero: fc.constantFrom(...ZEROS),
  width: fc.constantFrom(24, 37, 200),
  between: fc.constantFrom('\n', '\r\n', '\n\n'),
  heading: fc.constantFrom('', 'Can you find the correct 3 digit code?\n'),
  ending: fc.constantFrom('', '\nGood luck!'),
});

function layOut(history, layout, reword = (clue) => clue) {
  const { wording, code, label, order, zero, width, between, heading, ending } = layout;
  const wrap = (clue) => clue.replace(RegExp(`(.{${width}}\\S*) `, 'g'), '$1\n');
  const rows = history.map(
    (turn, index) =>
      label.replace('N', index + 1) + order(code(turn.guess), wrap(reword(wording(turn), index))),
  );
  const body = rows.join(between).replace(/\d/g, (digit) => String.fromCodePoint(zero + +digit));
  return heading + body + ending;
}

// Spaced digits that count up from 1 may be row numbers, and are refused.
const countsUp = (history) => history.every(({ guess }, index) => guess[0] === index + 1);

test('a riddle is read the same in every layout', () => {
  const reads = fc.property(histories, layouts, (history, layout) => {
    fc.pre(!countsUp(history));
    const text = layOut(history, layout);
    expect(parseRiddle(text).value?.history, text).toEqual(history);
  });
  fc.assert(reads, { seed: 1, numRuns: 150 });
});

test('with one clue spoilt, it is refused, and no other row is misread', () => {
  const spoilers = fc.constantFrom(
    () => '',
    () => 'getting warmer',
    (clue) => `at least ${clue}`,
    (clue) => `${clue} or fewer`,
  );
  const refuses = fc.property(
    histories,
    layouts,
    fc.nat(),
    spoilers,
    (history, layout, at, spoil) => {
      const spoilt = at % history.length;
      const text = layOut(history, layout, (clue, index) =>
        index === spoilt ? spoil(clue) : clue,
      );
      const { error } = parseRiddle(text);
      expect(error?.code, text).toBe('unread-lines');
      expect(history.toSpliced(spoilt, 1), text).toEqual(expect.arrayContaining(error.history));
    },
  );
  fc.assert(refuses, { seed: 1, numRuns: 150 });
});
