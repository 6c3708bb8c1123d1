import { ok, type Result } from '../result';
import { analyse, fitting, type Analysis, type Position, type SolverError } from './position';

/** Something true of every password that fits the clues. `place` counts from 1. */
export type Fact =
  | { readonly kind: 'present' | 'absent'; readonly symbol: number }
  | { readonly kind: 'at' | 'not-at'; readonly symbol: number; readonly place: number };

export type Deduction = {
  /** Codes that fit the clues. */
  readonly remaining: number;
  /** What the latest clue taught comes first. */
  readonly facts: readonly Fact[];
};

function factsOf({ rules, space }: Analysis, codes: readonly number[]): Fact[] {
  // Masks of the symbols that some code has in each place, and that every code has somewhere.
  const seenAt = new Array<number>(space.length).fill(0);
  let inAll = -1;
  for (const code of codes) {
    let used = 0;
    for (let place = 0; place < space.length; place++) {
      const bit = 1 << ((space.places[code]! >>> (4 * place)) & 15);
      seenAt[place]! |= bit;
      used |= bit;
    }
    inAll &= used;
  }

  const found: Fact[] = [];
  for (let index = 0; index < space.symbols; index++) {
    const [bit, symbol] = [1 << index, index + rules.min];
    if (!seenAt.some((mask) => mask & bit)) {
      found.push({ kind: 'absent', symbol });
      continue;
    }
    if (inAll & bit) found.push({ kind: 'present', symbol });
    seenAt.forEach((mask, at) => {
      if (mask === bit || !(mask & bit))
        found.push({ kind: mask & bit ? 'at' : 'not-at', symbol, place: at + 1 });
    });
  }
  return found;
}

/** How many codes are left, and what all of them have in common. */
export function deduce(position: Position): Result<Deduction, SolverError> {
  const analysis = analyse(position);
  if (!analysis.ok) return analysis;
  const { space, clues, codes } = analysis.value;
  const old = factsOf(analysis.value, fitting(space, clues.slice(0, -1))).map((fact) =>
    JSON.stringify(fact),
  );
  // "Not here" says little, so even old news beats it.
  const dullness = (fact: Fact): number =>
    ({ present: 0, absent: 1, at: 2, 'not-at': 6 })[fact.kind] +
    (old.includes(JSON.stringify(fact)) ? 3 : 0);
  const facts = factsOf(analysis.value, codes).sort((a, b) => dullness(a) - dullness(b));
  return ok({ remaining: codes.length, facts });
}
