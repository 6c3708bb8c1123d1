import { useEffect, useState } from 'react';
import type { Values } from '../rules/kinds';
import { setQuery, useQuery } from '../site/address';
import { fromAddress, toAddress } from './scrambled-address';
import type { Plan } from './setup';

/** An empty value takes a choice away. */
export type Change = (changes: Values) => void;

export type FormProps = { values: Values; change: Change; plan: Plan };

/** Safari throws if the address changes as often as a dragged slider does. */
const SETTLE_MS = 150;

const isPlain = (values: Values): boolean => 'word' in values || 'prize' in values;

const filled = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value));

/** The playground's choices, which the address holds. */
export function useChoices(): [Values, Change] {
  const query = useQuery();
  const [edited, setEdited] = useState<Values>();
  const address = edited ?? Object.fromEntries(query);
  const values = fromAddress(address);

  // An address may be typed by hand, with the word in it.
  useEffect(() => {
    const typed = Object.fromEntries(query);
    if (isPlain(typed)) setQuery(filled(toAddress(fromAddress(typed))));
  }, [query]);

  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => setQuery(edited), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [edited]);

  const change: Change = (changes) =>
    setEdited(
      filled(isPlain(changes) ? toAddress({ ...values, ...changes }) : { ...address, ...changes }),
    );
  return [values, change];
}
