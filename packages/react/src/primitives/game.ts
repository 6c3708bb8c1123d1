import type { GameError } from '@games/core';
import { movesIn } from '@games/core/internal';
import { helpOf, hintStepOf, isOver, isPending, isWaiting } from '@games/session';
import type { AnyView, Help, Panel, Session, State } from '@games/session';
import { createElement, type ReactNode } from 'react';
import { describeCommonError, type CommonMessages } from '../messages/sections/common';
import type { Texts } from '../messages/table';
import { isControlled, isReadOnly, type HostOptions } from './host-link';
import { flag, mergeProps, type PropGetter, type PropsOf } from './merge-props';
import { describeTrouble, type Trouble } from './trouble';

/** The hint on show. Pass it to `useCoach`, and a hint outlasts a reload and counts once. */
export type Hints = {
  gameNumber: number;
  /** How many steps of a hint have been shown on this turn. */
  step: number;
  /** Counts each step up to this one, once. */
  recordStep: (step: number) => void;
};

/** What every game's hook returns. */
export type CommonGame<View, Messages> = {
  /** The game as the player sees it. While `waiting`, it is a blank. */
  view: View;
  /** The defaults with your `messages` over them. */
  messages: Messages;
  /** Gives the messages of any other section. */
  texts: Texts;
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

type Ingredients<View, Move, Board, Messages> = {
  session: Session<View, Move, Board>;
  state: State<View, Move, Board>;
  options: HostOptions<View, Move>;
  messages: Messages;
  texts: Texts;
  /** The view on show, which may lag the session's for an animation. */
  view: View;
  progress: string;
  describeError: (error: GameError) => string;
  /** Adds markup to the message, with no change to its text. */
  draw?: (message: string) => ReactNode;
};

function currentMessage<View, Move, Board>(
  { state, messages, progress, describeError }: Ingredients<View, Move, Board, CommonMessages>,
  trouble: Trouble,
): string {
  if (trouble.message) return trouble.message;
  if (state.source.waiting && !state.error) return messages.waiting;
  if (isPending(state) && !state.source.waiting) return messages.pending;
  if (state.confirmingGiveUp) return messages.askGiveUp;
  if (state.error) return describeCommonError(state.error, messages) ?? describeError(state.error);
  if (state.exited) return messages.goodbye;
  return state.saveUnreadable ? `${messages.unreadableSave} ${progress}` : progress;
}

export function commonGame<View extends AnyView, Move, Board, Messages extends CommonMessages>(
  ingredients: Ingredients<View, Move, Board, Messages>,
): CommonGame<View, Messages> {
  const { session, state, options, messages, view } = ingredients;
  const { error, gameNumber } = state;
  const trouble = describeTrouble(state, ingredients, !!options.storage);
  const message = currentMessage(ingredients, trouble);
  const isLocal = !isControlled(options);
  const pending = isPending(state);
  const waiting = isWaiting(state);
  const readOnly = isReadOnly(options);
  const confirmingGiveUp = !!state.confirmingGiveUp;
  const refusal = pending || confirmingGiveUp ? undefined : error;
  const button =
    (onClick: () => void): PropGetter<'button'> =>
    (props) =>
      mergeProps<'button'>({ type: 'button', onClick }, props);

  return {
    view,
    messages,
    texts: ingredients.texts,
    message,
    error,
    pending,
    waiting,
    readOnly,
    confirmingGiveUp,
    notSaved: !!state.notSaved,
    notice: trouble.notice,
    canTryAgain: !!trouble.tryAgain,
    getTryAgainProps: (props) => button(session.tryAgain)({ children: trouble.tryAgain, ...props }),
    help: helpOf(state),
    coach: !!options.coach,
    hintsUsed: state.hintsUsed,
    hints: {
      gameNumber,
      step: hintStepOf(state),
      recordStep: session.recordHintStep,
    },
    recordHint: session.recordHint,
    exited: !!state.exited,
    exit: session.exit,
    panel: state.panel,
    showPanel: session.showPanel,
    offersHelp:
      options.offerHelp !== false &&
      !state.knowsRules &&
      !movesIn(view) &&
      !isOver(view) &&
      !readOnly &&
      !waiting,
    canRestart:
      (isLocal || !!options.onRestart) && options.playAgain !== false && !options.readOnly,
    canGiveUp:
      !!options.allowGiveUp &&
      (isLocal || !!options.onGiveUp) &&
      !isOver(view) &&
      !readOnly &&
      !waiting,
    getStatusProps: (props) =>
      mergeProps<'p'>(
        {
          role: 'status',
          'data-error': trouble.message && trouble.tryAgain ? 'failed' : refusal?.code,
          // A new node is spoken even when its text equals the last.
          children: createElement(
            'span',
            { key: `${gameNumber} ${view.history.length} ${state.refusals}` },
            ingredients.draw?.(message) ?? message,
          ),
        },
        props,
      ),
    getRestartProps: button(session.restart),
    getGiveUpProps: button(() => session.askToGiveUp(!confirmingGiveUp)),
    getConfirmGiveUpProps: button(session.giveUp),
  };
}

export function rootAttributes({
  messages,
  view,
  pending,
  waiting,
  readOnly,
}: CommonGame<AnyView, CommonMessages>): PropsOf<'div'> {
  return {
    lang: messages.lang,
    'aria-label': messages.name,
    'data-status': view.status,
    'data-pending': flag(pending),
    'data-waiting': flag(waiting),
    'data-readonly': flag(readOnly),
  };
}
