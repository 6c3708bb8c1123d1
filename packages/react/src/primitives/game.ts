// The fields that every game's hook has.
import type { GameError } from '@games/core';
import type { AnyView, Help, Panel } from '@games/session';
import type { HintActions, HintMemory } from '@games/session/hints';
import type { CommonMessages } from '../messages/sections/common';
import { useGameStore } from './context';
import type { GameStore } from './game-store';
import type { PropGetter } from './merge-props';
import { useSelection } from './use-store';

export type HintMachine = { actions: HintActions; state: HintMemory; trickster?: boolean };

/** The hint on show. Pass it to `useCoach`, and a hint outlasts a reload and counts once. */
export type Hints = {
  gameNumber: number;
  /** How many steps of a hint have been shown on this turn. */
  step: number;
  /** Counts each step up to this one, once. */
  recordStep: (step: number) => void;
  /** In Mastermind and the lock, the game's own hints. */
  machine?: HintMachine;
};

/** What every game's hook returns. */
export type CommonGame<View, Messages> = {
  /** The game as the player sees it. While `waiting`, it is a blank. */
  view: View;
  /** The defaults with your `messages` over them. */
  messages: Messages;
  /** The latest result, refusal or prompt. */
  message: string;
  /** Why the last move was refused, until the next one. A rejected `onPlay` has the code `failed`. */
  error?: GameError;
  /** A promise from `onPlay` or another handler has not settled. */
  pending: boolean;
  /** There is no game to show yet: `view` is `null`, `storage` is loading, or a puzzle is being made. */
  waiting: boolean;
  /** `readOnly` is set, or there is a `view` with no `onPlay`. */
  readOnly: boolean;
  /** There is a `storageKey`, but the last write failed and is being tried again, or the store has lost the game. */
  notSaved: boolean;
  /** What to tell the player while `notSaved`. */
  notice?: string;
  /** The saved game or the puzzle did not load, or the store has lost the game. */
  canTryAgain: boolean;
  /** For the button that loads it again or starts a new one, with its label. */
  getTryAgainProps: PropGetter<'button'>;
  /** The `coach` option is on. */
  coach: boolean;
  /** Every press of a hint in this game, and every undo. */
  hintsUsed: number;
  /** The hints, undos and wrong answers in this game, as a teacher would count them. */
  help: Help;
  /** Pass this to `useCoach`, so that its hints are counted and outlast a reload. */
  hints: Hints;
  /** Counts one hint toward `hintsUsed`. */
  recordHint: () => void;
  /** The game was over when it was opened, so the player has seen its ending before. */
  endedEarlier: boolean;
  /** The player has left this finished game. */
  exited: boolean;
  /** The player is to be offered another game. */
  canRestart: boolean;
  /** The player is to be offered a way to give up. */
  canGiveUp: boolean;
  /** The player has asked to give up, and has yet to confirm. */
  confirmingGiveUp: boolean;
  /** The panel that is open: the rules, the menu under More, or the review. */
  panel?: Panel;
  /** Opens a panel, or with no name closes it. A move closes it too. */
  showPanel: (panel?: Panel) => void;
  /** What Escape would close: the panel, or else a hint or the notes. */
  topPanel?: Panel | 'hint' | 'notes';
  /** Closes `topPanel`. */
  dismiss: () => void;
  /** The player is new, and is to be offered the rules. */
  offersHelp: boolean;
  /** Leaves a finished game, and fires `onExit`. */
  exit: () => void;
  /** For the live region. Its children are the message. */
  getStatusProps: PropGetter<'p'>;
  /** For the button that starts another game. */
  getRestartProps: PropGetter<'button'>;
  /** For the button that asks to give up. Pressed again, it keeps the game going. */
  getGiveUpProps: PropGetter<'button'>;
  /** For the button that confirms it. */
  getConfirmGiveUpProps: PropGetter<'button'>;
};

export type AnyGame = CommonGame<AnyView, CommonMessages> & {
  store: GameStore<AnyGame, { keepFocus: () => void }>;
};

/** For the pieces that serve every game. */
export function useAnyGame<Chosen>(select: (game: AnyGame) => Chosen): Chosen {
  return useSelection(useGameStore<AnyGame['store']>(), select);
}
