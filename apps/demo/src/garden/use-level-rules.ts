import type { Rules } from '@games/core/bug-buster';
import { useProgress } from '../progress/games';
import { levelKey } from '../progress/keys';
import { levels, type Level } from './levels';

/** A level that was begun under an earlier release's rules is played out under them. */
export function useLevelRules(index: number): Rules {
  const stored = useProgress(levelKey(index));
  const isBegun = stored?.game === 'bug-buster' && stored.moves > 0;
  return isBegun ? stored.view.rules : (levels[index] as Level).rules;
}
