/** Something true of every password that fits the clues. `place` counts from 1. */
export type Fact =
  | { readonly kind: 'present' | 'absent'; readonly symbol: number }
  | { readonly kind: 'at' | 'not-at'; readonly symbol: number; readonly place: number };

/** A fact as it is stored, such as `absent 3` or `at 7@2`. */
export const factKey = (fact: Fact): string =>
  `${fact.kind} ${fact.symbol}${'place' in fact ? `@${fact.place}` : ''}`;

export function factFrom(key: string): Fact | undefined {
  const [, kind, symbol, place] = /^(present|absent|at|not-at) (\d+)(?:@(\d))?$/.exec(key) ?? [];
  if (!kind || kind.endsWith('at') !== !!place) return undefined;
  return { kind, symbol: Number(symbol), ...(place && { place: Number(place) }) } as Fact;
}
