import { estimateTotal, guessCountCosts, leastTotal, type Costs } from './costs';
import { findSeparator, scan, type Knowledge, type Scanner } from './scan';
import { allBelow, cheapest } from './shortlist';
import { answerTo, codeAt, packedAt, partition, type Space } from './space';
import { narrow } from './symmetry';

/** A guess, and the total of guesses that finding every code takes from there. */
export type Plan = { guess: number; total: number };

/** A branch-and-bound search for the plan with the least total. */
export type Search = {
  scanner: Scanner;
  /** How many of the most promising guesses are tried where the search is not exact. */
  width: number;
  /** The search gives up when the scanner's work passes this. */
  workLimit: number;
  estimates: Costs;
  floors: Costs;
  /** Solved sets. A guess of -1 records only that no plan totals less. */
  memo: Map<number, Plan>;
};

/** Up to this many codes, every guess is considered, so the plan is the best there is. */
export const EXACT_UP_TO = 20;

/** Far more than an exact search needs under any preset. Long codes can need much more, and go without. */
export const EXACT_WORK = 40_000_000;

const NO_PLAN: Plan = { guess: -1, total: Infinity };

export function createSearch(scanner: Scanner, largest: number, width: number): Search {
  return {
    scanner,
    width,
    workLimit: Infinity,
    estimates: guessCountCosts(largest, estimateTotal),
    floors: guessCountCosts(largest, (size) => leastTotal(size, scanner.space.length)),
    memo: new Map(),
  };
}

/** 53 bits that stand for a list of numbers. */
function fingerprint(numbers: readonly number[], salt: number): number {
  let a = salt;
  let b = ~salt;
  for (const number of numbers) {
    a = Math.imul(a ^ (a >>> 15) ^ number, 0x85ebca6b) + 1;
    b = Math.imul((b ^ (b >>> 13)) + number, 0xc2b2ae35);
  }
  return (a >>> 0) * 2 ** 21 + (b >>> 11);
}

/** Equal for guesses that split the codes in the same way, whatever the answers are called. */
function splitOf(space: Space, guess: number, codes: readonly number[]): number {
  const packed = packedAt(space, guess);
  const answers = codes.map((code) => answerTo(space, packed, code));
  return fingerprint(
    answers.map((answer) => (answer === space.win ? -1 : answers.indexOf(answer))),
    0,
  );
}

/** What is known after each answer but the winning one, by answer. The array has holes. */
export function outcomes(
  space: Space,
  { codes, symmetries }: Knowledge,
  guess: number,
): Knowledge[] {
  const narrowed = narrow(symmetries, codeAt(space, guess));
  return partition(space, packedAt(space, guess), codes)
    .slice(0, space.win)
    .map((part) => ({ codes: part, symmetries: narrowed }));
}

/** The total if `guess` is played now, or Infinity if that cannot be under `bound`. */
export function totalAfter(
  search: Search,
  known: Knowledge,
  guess: number,
  turns: number,
  bound: number,
): number {
  const floors = search.floors.bySize;
  const parts = outcomes(search.scanner.space, known, guess)
    .filter(Boolean)
    .sort((a, b) => b.codes.length - a.codes.length);
  search.scanner.work += 100 + 8 * known.codes.length;
  if (parts[0]?.codes.length === known.codes.length) return Infinity;

  let total = parts.reduce((sum, { codes }) => sum + floors[codes.length]!, known.codes.length);
  for (const part of parts) {
    if (total >= bound) break;
    total -= floors[part.codes.length]!;
    total += solve(search, part, turns - 1, bound - total).total;
  }
  return total < bound ? total : Infinity;
}

function explore(search: Search, known: Knowledge, turns: number, bound: number): Plan {
  const { scanner, estimates, floors } = search;
  const { codes } = known;
  let best = NO_PLAN;
  const attempt = (guess: number): void => {
    const total = totalAfter(search, known, guess, turns, Math.min(bound, best.total));
    if (total < best.total) best = { guess, total };
  };

  if (codes.length > EXACT_UP_TO) {
    for (const { guess } of scan(scanner, known, estimates, cheapest(search.width))) attempt(guess);
    return best;
  }

  // Only a guess whose floor is under the best total so far can beat it. Most often the guess with
  // the lowest floor reaches that floor, and there are no rivals to look for.
  const room = (): number => Math.min(bound, best.total) - codes.length;
  const [favourite] =
    room() > codes.length ? scan(scanner, known, floors, cheapest(1, room())) : [];
  if (!favourite) return best;
  attempt(favourite.guess);
  const rivals = favourite.cost < room() ? scan(scanner, known, floors, allBelow(room())) : [];
  scanner.work += 20 * rivals.length;
  const tried = new Set<number>();
  for (const { guess, cost } of rivals.sort((a, b) => a.cost - b.cost || a.rank - b.rank)) {
    if (cost >= room() || scanner.work > search.workLimit) break;
    const split = splitOf(scanner.space, guess, codes);
    scanner.work += 8 * codes.length;
    if (!tried.has(split)) attempt(guess);
    tried.add(split);
  }
  return best;
}

/** The best plan found that ends every game within `turns` and totals less than `bound`. */
export function solve(search: Search, known: Knowledge, turns: number, bound = Infinity): Plan {
  const { codes } = known;
  const { scanner, memo } = search;
  const count = codes.length;
  const within = (plan: Plan): Plan => (plan.total < bound ? plan : NO_PLAN);
  if (turns < Math.min(count, 2) || scanner.work > search.workLimit) return NO_PLAN;
  if (count <= 2) return within({ guess: codes[0]!, total: 2 * count - 1 });

  const key = fingerprint(codes, turns);
  const remembered = memo.get(key);
  if (remembered && (remembered.guess >= 0 || remembered.total >= bound)) return within(remembered);

  // A guess that cannot win totals at least twice the count, so these two need no search.
  scanner.work += 4 * count * Math.min(count, EXACT_UP_TO);
  for (const clashes of turns > 2 ? [0, 1] : [0]) {
    const guess = findSeparator(scanner.space, codes, clashes);
    if (guess !== undefined) return within({ guess, total: 2 * count - 1 + clashes });
  }

  const plan = explore(search, known, turns, bound);
  // Exact results are many and quick to redo, so they are what a full memo goes without.
  if (memo.size < 4_000_000 || count > EXACT_UP_TO)
    memo.set(key, plan === NO_PLAN ? { guess: -1, total: bound } : plan);
  return plan;
}
