// A hint's `id` is stored in saves. It lists the facts that the hint started from, after a mark.
// With no mark, it lists the hint's steps by their indexes in the position's whole explanation.
import type { Fact } from '../fact';

/** No explanation has this many steps. */
const MARK = 999;
const KINDS = ['absent', 'at', 'present', 'not-at'] as const;
/** More than any rules have. */
const [SYMBOLS, PLACES] = [40, 20];

const numberOf = (fact: Fact): number =>
  (KINDS.indexOf(fact.kind) * SYMBOLS + fact.symbol) * PLACES + ('place' in fact ? fact.place : 0);

function factOf(number: number): Fact[] {
  const kind = KINDS[Math.floor(number / PLACES / SYMBOLS)];
  const [symbol, place] = [Math.floor(number / PLACES) % SYMBOLS, number % PLACES];
  if (!kind) return [];
  return [kind === 'at' || kind === 'not-at' ? { kind, symbol, place } : { kind, symbol }];
}

export const idFrom = (given: readonly Fact[]): number[] => [
  MARK,
  ...[...new Set(given.map(numberOf))].sort((a, b) => a - b),
];

export const givenIn = ([first, ...numbers]: readonly number[]): Fact[] | undefined =>
  first === MARK ? numbers.flatMap(factOf) : undefined;
