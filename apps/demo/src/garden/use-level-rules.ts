import type { Rules } from '@games/core/bug-buster';
import { useStored } from '../progress/storage';
import { levels, RELEASED_FIRST_LEVEL, type Level } from './levels';

export const levelKey = (index: number): string => `games:play:garden:${index + 1}`;

function isBegunUnder(rules: Rules, envelope: string | null): boolean {
  try {
    const saved = JSON.parse((JSON.parse(envelope ?? '') as { save: string }).save) as {
      rules: Rules;
      moves: unknown[];
    };
    return saved.rules.width === rules.width && saved.moves.length > 0;
  } catch {
    return false;
  }
}

/** A first level that was begun under version 1's rules is played out under them. */
export function useLevelRules(index: number): Rules {
  const stored = useStored(levelKey(index));
  return index === 0 && isBegunUnder(RELEASED_FIRST_LEVEL, stored)
    ? RELEASED_FIRST_LEVEL
    : (levels[index] as Level).rules;
}
