import { useImperativeHandle, useRef, useState, type Ref } from 'react';
import { useEffectBeforePaint } from './use-store';

/** Functions that never change and always act on the present game, so a timer can hold on to them. */
export function useActions<Actions extends Record<string, (...details: never[]) => void>>(
  present: Actions,
  actionsRef: Ref<Actions> | undefined,
): Actions {
  const latest = useRef(present);
  useEffectBeforePaint(() => {
    latest.current = present;
  });
  const [actions] = useState(
    () =>
      Object.fromEntries(
        Object.keys(present).map((name) => [
          name,
          (...details: never[]) => latest.current[name]?.(...details),
        ]),
      ) as Actions,
  );
  useImperativeHandle(actionsRef, () => actions, [actions]);
  return actions;
}
