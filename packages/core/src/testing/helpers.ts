export const digits = (text) => [...text].map(Number);

export { must } from './must';

export const seeds = (count) => Array.from({ length: count }, (_, index) => String(index));

/** Standard deviations by which the outcomes' chi-square lies from that of a fair draw. */
export function unfairness(outcomes, possible) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  if (counts.size > possible) return Infinity;
  const expected = outcomes.length / possible;
  let chiSquare = (possible - counts.size) * expected;
  for (const count of counts.values()) chiSquare += (count - expected) ** 2 / expected;
  return Math.abs(chiSquare - (possible - 1)) / Math.sqrt(2 * (possible - 1));
}

/** The specification's sample games: each guess, its correct digits and its correct locations. */
// prettier-ignore
export const samples = [
  { secret: '89734', status: 'lost', rows: [
    ['12345', 2, 0], ['23456', 2, 0], ['34567', 3, 0], ['45678', 3, 0], ['56789', 3, 1],
    ['56123', 1, 0], ['34785', 4, 1], ['64795', 3, 1], ['43185', 3, 0], ['84375', 4, 1],
  ] },
  { secret: '47586', status: 'won', rows: [
    ['12345', 2, 0], ['34567', 4, 1], ['43568', 4, 2], ['43659', 3, 1], ['43785', 4, 2],
    ['47386', 4, 4], ['47586', 5, 5],
  ] },
];
