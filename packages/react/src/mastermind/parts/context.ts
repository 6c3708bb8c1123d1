import { createContext, useContext } from 'react';
import { insideRoot } from '../../shared/Frame';
import type { MastermindGame } from '../use-mastermind';

export const GameContext = /* @__PURE__ */ createContext<MastermindGame | undefined>(undefined);

export function useGame(part: string): MastermindGame {
  return insideRoot(useContext(GameContext), 'Mastermind', part);
}
