import { expect, test } from 'vitest';
import { layOutTrail } from './trail-layout';

const [A, B] = [
  { x: 1, y: 1 },
  { x: 2, y: 1 },
];
const pacing = (hops) =>
  Array.from({ length: hops }, (_, hop) => (hop % 2 ? { from: B, to: A } : { from: A, to: B }));

test('hops that double back each have a lane, and the newest have numbers between their cells', () => {
  const placed = layOutTrail(pacing(5));
  expect(new Set(placed.map(({ lane }) => lane.y)).size).toBe(5);
  expect(placed.map(({ number }) => number?.x)).toEqual([
    undefined,
    undefined,
    undefined,
    1.5,
    1.5,
  ]);
});

test('a random hop is drawn however old it is', () => {
  const strayed = pacing(20).map((_, hop) => hop === 2);
  expect(layOutTrail(pacing(20), strayed).map(({ index }) => index)).toEqual([
    2, 14, 15, 16, 17, 18, 19,
  ]);
});
