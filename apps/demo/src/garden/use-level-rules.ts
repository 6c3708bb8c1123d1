import type { Rules } from '@games/core/bug-buster';
import { useProgress } from '../progress/games';
import { levelKey } from '../progress/keys';
import { levels, RELEASED_FIRST_LEVEL, type Level } from './levels';

/** A first level that was begun under version 1's rules is played out under them. */
export function useLevelRules(index: number): Rules {
  const stored = useProgress(levelKey(index));
  const isBegunAsReleased =
    stored?.game === 'bug-buster' &&
    stored.moves > 0 &&
    stored.view.rules.width === RELEASED_FIRST_LEVEL.width;
  return index === 0 && isBegunAsReleased ? RELEASED_FIRST_LEVEL : (levels[index] as Level).rules;
}
