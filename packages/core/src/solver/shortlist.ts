/** `rank` breaks ties: guesses that could win come first, then the lowest code. */
export type Option = { guess: number; cost: number; rank: number };

/** The cheapest guesses so far, in order. */
export type Shortlist = {
  options: Option[];
  width: number;
  /** Several guesses may have the same cost. Otherwise they are taken to be alike, and one is kept. */
  keepsTies: boolean;
  /** The cost and rank that a guess must beat to get in. */
  cost: number;
  rank: number;
};

const TOLERANCE = 1e-9;

/** The `width` cheapest guesses under `cost`, no two of which cost the same. */
export function cheapest(width: number, cost = Infinity): Shortlist {
  return { options: [], width, keepsTies: false, cost, rank: -1 };
}

/** Every guess that costs less than `cost`, in no order. */
export function allBelow(cost: number): Shortlist {
  return { options: [], width: Infinity, keepsTies: true, cost, rank: -1 };
}

/** A guess of this rank gets in only if it costs less than this. */
export function barFor(list: Shortlist, rank: number): number {
  return list.cost + (rank < list.rank ? TOLERANCE : -TOLERANCE);
}

export function admit(list: Shortlist, option: Option): void {
  const { options } = list;
  if (list.keepsTies) return void options.push(option);
  const dearer = options.findIndex(({ cost }) => cost > option.cost - TOLERANCE);
  const next = options[dearer];
  if (!next) options.push(option);
  else if (next.cost > option.cost + TOLERANCE) options.splice(dearer, 0, option);
  else if (option.rank < next.rank) options[dearer] = option;

  if (options.length < list.width) return;
  options.length = list.width;
  ({ cost: list.cost, rank: list.rank } = options[list.width - 1]!);
}
