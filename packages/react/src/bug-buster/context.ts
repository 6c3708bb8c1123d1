import { createContext, useContext } from 'react';
import { insideRoot } from '../frame/Frame';
import type { BugBusterGame } from './use-bug-buster';

export const GameContext = createContext<BugBusterGame | undefined>(undefined);

export function useGame(part: string): BugBusterGame {
  return insideRoot(useContext(GameContext), 'BugBuster', part);
}
