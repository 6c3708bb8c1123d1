// Every hint waits for the solver, so the hint machine loads with it. This stands in until then.
import type { View } from '@games/core/mastermind';
import { withHintClosed, type HintActions, type HintHolder } from '../engine/hint-memory';
import { isOver } from '../engine/sources/source';
import { advisingOf, isPuzzle, positionKey, storedHintOf } from './hint-state';
import type { HintMachine } from './machine';

/** Loads the solver, and gives the machine that asks it. It rejects if they cannot load. */
export type Adviser = (holder: HintHolder<View>) => Promise<HintMachine>;

export function createHints(holder: HintHolder<View>, adviser?: Adviser): HintActions {
  const { read, change, makeRoom } = holder;
  let machine: HintMachine | undefined;

  const advisingNow = (): ReturnType<typeof advisingOf> => advisingOf(read(), read().view);

  /** An action is dropped if the hint is closed, or the game moves on, while the machine loads. */
  function run(action: (loaded: HintMachine) => void, isOpen = true): void {
    if (machine) return action(machine);
    const waiting = { position: positionKey(read().view), isOpen };
    change(() => ({ advising: waiting }));
    (adviser?.(holder) ?? Promise.reject(new Error('There is no solver.'))).then(
      (loaded) => {
        machine ??= loaded;
        if (advisingNow() === waiting) action(machine);
        // The machine may have found nothing to do.
        if (advisingNow() === waiting) change(() => ({ advising: undefined }));
      },
      () => {
        if (advisingNow() === waiting)
          change(() => ({ advising: { ...waiting, error: { code: 'unavailable' } } }));
      },
    );
  }

  function follow(name: 'another' | 'suggest'): void {
    if (storedHintOf(read(), read().view)) run((loaded) => loaded[name]());
  }

  return {
    open() {
      makeRoom?.();
      const { view } = read();
      if (!isOver(view) || isPuzzle(view)) run((loaded) => loaded.open());
    },
    close: () => change(withHintClosed),
    next: () => machine?.stepBy(1),
    back: () => machine?.stepBy(-1),
    note: () => machine?.note(),
    another: () => follow('another'),
    suggest: () => follow('suggest'),
    advance(onShown) {
      if (isOver(read().view)) return;
      run((loaded) => loaded.advance(onShown));
    },
    resume(steps = 0) {
      const { view } = read();
      const stored = storedHintOf(read(), view);
      const isPaidFor = steps > 0 || (!!stored && !stored.closed);
      if (isPaidFor && !isOver(view) && (machine || !advisingNow()))
        run((loaded) => loaded.resume(steps), false);
    },
  };
}
