import { createContext, useContext } from 'react';
import { insideRoot } from '../../shared/Frame';
import type { BugBusterGame } from '../use-bug-buster';

export const GameContext = /* @__PURE__ */ createContext<BugBusterGame | undefined>(undefined);

export function useGame(part: string): BugBusterGame {
  return insideRoot(useContext(GameContext), 'BugBuster', part);
}
