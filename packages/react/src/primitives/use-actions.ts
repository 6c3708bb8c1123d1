import { useInsertionEffect, useMemo, useState, type Ref } from 'react';
import { attachRef } from './refs';
import { useEffectBeforePaint } from './use-store';

type Functions = Record<string, (...details: never[]) => void>;

function createRelay<Actions extends Functions>(
  first: Actions,
): { actions: Actions; pointAt: (next: Actions) => void } {
  let target = first;
  const entries = Object.keys(first).map((name) => [
    name,
    (...details: never[]) => target[name]?.(...details),
  ]);
  return {
    actions: Object.fromEntries(entries) as Actions,
    pointAt: (next) => void (target = next),
  };
}

/** Each function returns its effect's clean-up. */
type Handle = { keep: () => () => void; attach: () => () => void };

/** Like `useImperativeHandle`, but the ref keeps its value while the game is only hidden. */
function createHandle<Value>(ref: Ref<Value> | undefined, value: Value): Handle {
  let isKept = false;
  let detach: (() => void) | undefined;

  return {
    keep() {
      isKept = true;
      return () => void (isKept = false);
    },
    attach() {
      detach ??= attachRef(ref, value);
      return () => {
        if (isKept) return;
        detach?.();
        detach = undefined;
      };
    },
  };
}

/** Functions that never change and always act on the present game, so a timer can hold on to them. */
export function useActions<Actions extends Functions>(
  present: Actions,
  actionsRef: Ref<Actions> | undefined,
): Actions {
  const [{ actions, pointAt }] = useState(() => createRelay(present));
  useEffectBeforePaint(() => pointAt(present));
  const handle = useMemo(() => createHandle(actionsRef, actions), [actionsRef, actions]);
  // Hiding a game, as Suspense does, undoes every kind of effect but this one.
  useInsertionEffect(() => handle.keep(), [handle]);
  useEffectBeforePaint(() => handle.attach(), [handle]);
  return actions;
}
