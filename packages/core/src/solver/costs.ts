/** Prices a guess by the sizes of the parts that it splits the candidates into. Lower is better. */
export type Costs = {
  /** The cost of a part, by its size. It must be convex, so that an even split is the cheapest. */
  bySize: Float64Array;
  /** Only the dearest part counts, not the sum. */
  worstOnly: boolean;
  /** Taken off when the guess could win. */
  winBonus: number;
};

type OneStepStrategy = 'minimax' | 'most-parts' | 'expected-size' | 'entropy';

const ONE_STEP: Readonly<Record<OneStepStrategy, (size: number) => number>> = {
  minimax: (size) => size,
  'most-parts': () => -1,
  'expected-size': (size) => size * size,
  entropy: (size) => size * Math.log(size),
};

/**
 * How a guess is chosen. `best` looks ahead, for the fewest guesses in all. The others look one answer ahead:
 * `minimax` for the fewest codes left at worst, `expected-size` for the fewest on average, `most-parts` for the
 * most different answers, and `entropy` for the most information. They break ties for a guess that could win,
 * and then for the lowest code. A guess repeats a symbol only if a password can, and in hard mode fits every clue.
 */
export type Strategy = 'best' | OneStepStrategy;

export function assertStrategy(strategy: Strategy): void {
  if (strategy !== 'best' && !Object.hasOwn(ONE_STEP, strategy)) {
    throw new RangeError(`strategy must be one of best, ${Object.keys(ONE_STEP).join(', ')}.`);
  }
}

function tabulate(largest: number, cost: (size: number) => number): Float64Array {
  return new Float64Array(largest + 1).map((_, size) => (size ? cost(size) : 0));
}

export function oneStepCosts(strategy: OneStepStrategy, largest: number): Costs {
  return {
    bySize: tabulate(largest, ONE_STEP[strategy]),
    worstOnly: strategy === 'minimax',
    winBonus: 0,
  };
}

/** About how many guesses it takes, in total, to find each of `size` codes. A fit to solved games. */
export function estimateTotal(size: number): number {
  return [0, 1, 3, 5.15][size] ?? size * (1.25 + 0.42 * Math.log(size));
}

/** The least that total can be: one code found at once, one for each answer next, and the rest third. */
export function leastTotal(size: number, length: number): number {
  const answers = (length * (length + 3)) / 2;
  return 2 * size - 1 + Math.max(0, size - answers);
}

/** Costs that count the guesses still needed after this one. A win needs none. */
export function guessCountCosts(largest: number, total: (size: number) => number): Costs {
  return { bySize: tabulate(largest, total), worstOnly: false, winBonus: 1 };
}
