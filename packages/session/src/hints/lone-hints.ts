import type { Coaching } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import type { Kept } from './hint-state';
import { createHints, type Adviser, type HintActions, type Holder } from './hints';

export type LoneHints = {
  actions: HintActions;
  subscribe: (listener: () => void) => () => void;
  getState: () => Kept;
  getOpeningState: () => Kept;
};

/** The machine for one view that no session holds. `memory` carries what was told from turn to turn. */
export function createLoneHints(
  view: View,
  memory: { told: Coaching['told'] },
  adviser: Adviser,
): LoneHints {
  const opening: Kept = { coaching: { told: memory.told } };
  let kept = opening;
  const listeners = new Set<() => void>();
  const holder: Holder = {
    read: () => ({ ...kept, view, noted: [] }),
    change(change) {
      kept = { ...kept, ...change(kept) };
      memory.told = kept.coaching?.told ?? [];
      listeners.forEach((listener) => listener());
    },
  };
  return {
    actions: createHints(holder, adviser),
    getState: () => kept,
    getOpeningState: () => opening,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
