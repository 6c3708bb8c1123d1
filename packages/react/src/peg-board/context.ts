import type { HintMove } from '@games/core/solver';
import { createContext, useContext } from 'react';
import type { LayoutMessages } from '../messages/sections/layout';
import { insideRoot } from '../primitives/Frame';
import type { ClassOf } from '../primitives/part';
import type { MastermindGame } from '../mastermind/use-mastermind';
import type { MastermindRow } from './use-mastermind-row';

/** What the coach draws on the board. Turns count from 1. */
export type Overlay = {
  /** The rows that a reason rests on. */
  lit?: readonly number[];
  /** Its marks take the place of the player's notes. */
  move?: HintMove;
  /** Once the game is reviewed: each row's grade, and the way to choose one. */
  review?: {
    rows: readonly { skill: number; grade: 'best' | 'good' | 'weak'; label: string }[];
    chosen: number;
    choose: (turn: number) => void;
  };
};

/** What every part can reach. */
export type Scene = {
  game: MastermindGame;
  row: MastermindRow;
  classOf: ClassOf;
  words: LayoutMessages;
  overlay?: Overlay;
  setOverlay: (overlay?: Overlay) => void;
};

export const SceneContext = /* @__PURE__ */ createContext<Scene | undefined>(undefined);

export function useScene(part: string): Scene {
  return insideRoot(useContext(SceneContext), 'Mastermind', part);
}

/** The default layout shows each of the coach's pieces in a place of its own. With no `shows`, it is all of them. */
export type CoachProps = Scene & { shows?: 'hint' | 'skill' | 'review' };
