import { useEffect, useState } from 'react';
import type { Values } from '../rules/kinds';
import { setQuery, useQuery } from '../site/address';
import type { Plan } from './setup';

/** An empty value takes a choice away. */
export type Change = (changes: Values) => void;

export type FormProps = { values: Values; change: Change; plan: Plan };

/** Safari throws if the address changes as often as a dragged slider does. */
const SETTLE_MS = 150;

/** The playground's choices, which the address holds. */
export function useChoices(): [Values, Change] {
  const query = useQuery();
  const [edited, setEdited] = useState<Values>();
  const values = edited ?? Object.fromEntries(query);

  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => setQuery(edited), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [edited]);

  const change: Change = (changes) =>
    setEdited(
      Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, value]) => value)),
    );
  return [values, change];
}
