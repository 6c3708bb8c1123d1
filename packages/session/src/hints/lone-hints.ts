import type { Coaching } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import type { HintActions, HintHolder, HintMemory } from '../engine/hint-memory';
import { createHints, type Adviser } from './hints';

type LoneHints = {
  actions: HintActions;
  subscribe: (listener: () => void) => () => void;
  getState: () => HintMemory;
  getOpeningState: () => HintMemory;
};

/** The machine for one view that no session holds. `memory` carries what was told from turn to turn. */
export function createLoneHints(
  view: View,
  memory: { told: Coaching['told'] },
  adviser: Adviser,
): LoneHints {
  const opening: HintMemory = { coaching: { told: memory.told } };
  let held = opening;
  const listeners = new Set<() => void>();
  const holder: HintHolder<View> = {
    read: () => ({ ...held, view, notes: {}, placeNotes: {} }),
    change(change) {
      held = { ...held, ...change(held) };
      memory.told = held.coaching?.told ?? [];
      listeners.forEach((listener) => listener());
    },
  };
  return {
    actions: createHints(holder, adviser),
    getState: () => held,
    getOpeningState: () => opening,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
