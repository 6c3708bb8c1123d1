import { ROUND_SUFFIX, type Records } from './keys';
import { kindOf, RECORD_KINDS } from './records';

function isTaken(key: string, here: Records, offered: Records): boolean {
  const [own, other] = [here[key], offered[key]];
  if (other === undefined || own === other) return false;
  if (own === undefined) return true;
  // Two players' password goes with the game that is kept, since either is no use without the other.
  const gameKey = key.slice(0, -ROUND_SUFFIX.length);
  if (kindOf(key) === RECORD_KINDS.round && here[gameKey] !== offered[gameKey])
    return isTaken(gameKey, here, offered);
  return kindOf(key)?.keep(own, other) === other;
}

/** The offered records that are new here, or better than their copies here. */
export function gainsFrom(here: Records, offered: Records): Records {
  return Object.fromEntries(Object.entries(offered).filter(([key]) => isTaken(key, here, offered)));
}

/** The same in either direction, but for settings, and however often it is done. */
export function merge(here: Records, offered: Records): Records {
  return { ...here, ...gainsFrom(here, offered) };
}
