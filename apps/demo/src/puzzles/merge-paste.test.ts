import { expect, test } from 'vitest';
import { mergePaste } from './merge-paste';
import { rowsFrom, writeRows } from './read-riddle';

const FIRST = '682.1.0_614.0.1_206.0.2';
const TYPED = '738.0.0';

test.each([
  ['a space changes nothing', `${TYPED}_${FIRST}`, FIRST, `${TYPED}_${FIRST}`, ''],
  ['unreadable text leaves only typed rows', `${FIRST}_${TYPED}`, '', TYPED, ''],
  [
    'a new line keeps a typed row',
    `${FIRST}_${TYPED}`,
    `${FIRST}_780.0.1`,
    `${FIRST}_780.0.1_${TYPED}`,
    '',
  ],
  [
    'a new line keeps a correction',
    '682.1.0_614.0.1_206.1.1',
    `${FIRST}_780.0.1`,
    '682.1.0_614.0.1_780.0.1_206.1.1',
    '',
  ],
  ['another riddle sets typed rows aside', `${FIRST}_${TYPED}`, '147.0.1', '147.0.1', TYPED],
])('in the paste box, %s', (_, form, pasted, rows, aside) => {
  const merged = mergePaste(rowsFrom(form), rowsFrom(FIRST), rowsFrom(pasted));
  expect([writeRows(merged.rows), writeRows(merged.aside)]).toEqual([rows, aside]);
});
