import { expect, test } from 'vitest';
import { layOutTrail } from './trail-layout';

const at = (x) => ({ x, y: 1 });
const through = (...xs) => xs.slice(1).map((x, hop) => ({ from: at(xs[hop]), to: at(x) }));
const pacing = (hops) => through(...Array.from({ length: hops + 1 }, (_, hop) => 1 + (hop % 2)));
const numbered = (placed) => placed.filter((hop) => hop.isNumbered).map(({ index }) => index);

test('only hops that double back are bent, so that neither hides the other', () => {
  expect(layOutTrail(through(1, 2, 3, 2)).map(({ bend }) => bend > 0)).toEqual([false, true, true]);
});

test('a cell has the number of its last visit, unless the bug or the crumb is there', () => {
  expect(numbered(layOutTrail(through(1, 2, 3, 4)))).toEqual([0, 1]);
  expect(numbered(layOutTrail(through(1, 2, 3, 4), [], at(3)))).toEqual([0]);
  expect(numbered(layOutTrail(pacing(5)))).toEqual([3]);
});

test('old hops leave the board, but the path goes back to the first random one', () => {
  const strayed = pacing(20).map((_, hop) => hop === 2);
  expect(layOutTrail(pacing(20))[0].index).toBe(12);
  expect(layOutTrail(pacing(20), strayed)).toHaveLength(18);
});
