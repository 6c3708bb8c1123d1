import { useImperativeHandle, useState, type Ref } from 'react';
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

/** Functions that never change and always act on the present game, so a timer can hold on to them. */
export function useActions<Actions extends Functions>(
  present: Actions,
  actionsRef: Ref<Actions> | undefined,
): Actions {
  const [{ actions, pointAt }] = useState(() => createRelay(present));
  useEffectBeforePaint(() => pointAt(present));
  useImperativeHandle(actionsRef, () => actions, [actions]);
  return actions;
}
