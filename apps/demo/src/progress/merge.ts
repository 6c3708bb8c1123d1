import { ROUND_SUFFIX, type Records } from './keys';
import { kindOf, RECORD_KINDS } from './records';

/** Two players' password goes with the game that is kept, since either is no use without the other. */
function deciderOf(key: string, here: Records, offered: Records): string {
  if (kindOf(key) !== RECORD_KINDS.round) return key;
  const gameKey = key.slice(0, -ROUND_SUFFIX.length);
  const [own, other] = [here[gameKey], offered[gameKey]];
  return own !== undefined && other !== undefined && own !== other ? gameKey : key;
}

function isTaken(key: string, here: Records, offered: Records): boolean {
  if (here[key] === undefined) return true;
  if (here[key] === offered[key]) return false;
  const decider = deciderOf(key, here, offered);
  const [own = '', other = ''] = [here[decider], offered[decider]];
  return kindOf(decider)?.keep(own, other) === other;
}

/** The offered records that are new here, or better than their copies here. */
export function gainsFrom(here: Records, offered: Records): Records {
  return Object.fromEntries(Object.entries(offered).filter(([key]) => isTaken(key, here, offered)));
}

/** The same in either direction, but for settings, and however often it is done. */
export function merge(here: Records, offered: Records): Records {
  return { ...here, ...gainsFrom(here, offered) };
}
