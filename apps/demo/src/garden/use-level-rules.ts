import type { Rules } from '@games/core/bug-buster';
import { useStoredGame } from '../progress/games';
import { levels, RELEASED_FIRST_LEVEL, type Level } from './levels';

export const levelKey = (index: number): string => `games:play:garden:${index + 1}`;

/** A first level that was begun under version 1's rules is played out under them. */
export function useLevelRules(index: number): Rules {
  const stored = useStoredGame(levelKey(index));
  const isBegunAsReleased =
    !!stored?.moves && (stored.rules as Rules).width === RELEASED_FIRST_LEVEL.width;
  return index === 0 && isBegunAsReleased ? RELEASED_FIRST_LEVEL : (levels[index] as Level).rules;
}
