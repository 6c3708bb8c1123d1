import * as bugBuster from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { expect, test } from 'vitest';
import { eatenCrumb, layOutTrail } from './trail-layout';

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

const habits = (changes) => (seed) => {
  const rules = { ...bugBuster.presets.habits, ...changes };
  const view = bugBuster.toView(bugBuster.createGame({ rules, seed }));
  return { ...view, hops: view.watched };
};

function watchedSafari(seed) {
  let game = safari.createGame({ seed });
  for (let hop = 0; hop < 6; hop++) game = safari.play(game, 'watch').value;
  return safari.toView(game);
}

test.each([
  [300, 'habits', habits()],
  [60, 'a long trail with stays', habits({ mayStay: true, watch: 10 })],
  [60, 'a large garden', habits({ width: 10, height: 10, randomness: 0 })],
  [100, 'a safari', watchedSafari],
])('numbers, crumbs and the bug have a cell each, on %i seeds of %s', (seeds, _, deal) => {
  for (let seed = 0; seed < seeds; seed++) {
    const { hops, bug, crumb } = deal(String(seed));
    const stops = layOutTrail(hops, [], crumb).filter(({ isNumbered }) => isNumbered);
    const cells = [...stops.map(({ hop }) => hop.to), bug, crumb, eatenCrumb(hops, crumb)]
      .filter(Boolean)
      .map(({ x, y }) => `${x},${y}`);
    expect(cells.length, `seed ${seed}`).toBeGreaterThan(1);
    expect(cells, `seed ${seed}`).toEqual([...new Set(cells)]);
  }
});
