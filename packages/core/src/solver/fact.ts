/** Something true of every password that fits the clues. `place` counts from 1. */
export type Fact =
  | { readonly kind: 'present' | 'absent'; readonly symbol: number }
  | { readonly kind: 'at' | 'not-at'; readonly symbol: number; readonly place: number };
