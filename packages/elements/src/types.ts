import type { GameError, Status } from '@games/core';
import type * as bugBuster from '@games/core/bug-buster';
import type * as mastermind from '@games/core/mastermind';
import type { Help } from '@games/core/progress';
import type * as safari from '@games/core/safari';
import type {
  BugBusterSettings,
  MastermindSettings,
  PuzzleSettings,
  SafariSettings,
} from './settings';

type GameEvents<Move, View> = {
  /** After each accepted move, and never for a restored one. `turn` counts from 1. */
  'games-move': CustomEvent<{ move: Move; turn: number; view: View }>;
  'games-refuse': CustomEvent<{ error: GameError }>;
  'games-hint': CustomEvent<{ turn: number }>;
  /** When a game is first shown, a restored one too, and whenever its status changes. */
  'games-status': CustomEvent<{ status: Status }>;
  /** Once, when a game ends in front of the player. */
  'games-finish': CustomEvent<{ view: View; hintsUsed: number; help?: Help }>;
};

/** Actions wait their turn: one that is called while the game loads runs when it is there. */
interface GameElement<Move, View, Input = Move> extends HTMLElement {
  play(move: Input): void;
  giveUp(): void;
  /** Ends the game as a loss, with your sentence in place of ours. */
  end(reason: string): void;
  /** Starts the same deal again. */
  retry(): void;
  /** Starts the next deal. */
  restart(): void;

  addEventListener<Name extends keyof GameEvents<Move, View>>(
    type: Name,
    listener: (event: GameEvents<Move, View>[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...details: Parameters<HTMLElement['addEventListener']>): void;
}

type PegBoard = GameElement<mastermind.Code, mastermind.View, mastermind.Code | string>;

export type PuzzleElement = PegBoard & PuzzleSettings;
export type MastermindElement = PegBoard &
  MastermindSettings & {
    /** Takes back the last guess. It counts as a hint. */
    undo(): void;
  };
export type BugBusterElement = GameElement<bugBuster.Cell, bugBuster.View> & BugBusterSettings;
export type SafariElement = GameElement<safari.Move, safari.View> & SafariSettings;

type AnyGameEvents = GameEvents<
  mastermind.Code | safari.Move,
  mastermind.View | bugBuster.View | safari.View
>;

declare global {
  interface HTMLElementTagNameMap {
    'games-mastermind': MastermindElement;
    'games-bug-buster': BugBusterElement;
    'games-puzzle': PuzzleElement;
    'games-safari': SafariElement;
  }

  // The events bubble, so any ancestor can hear them.
  interface GlobalEventHandlersEventMap {
    'games-move': AnyGameEvents['games-move'];
    'games-refuse': AnyGameEvents['games-refuse'];
    'games-hint': AnyGameEvents['games-hint'];
    'games-status': AnyGameEvents['games-status'];
    'games-finish': AnyGameEvents['games-finish'];
  }
}
