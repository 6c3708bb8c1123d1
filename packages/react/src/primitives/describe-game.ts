// Makes the fields that every game has from its session's state. A handler that is made here may
// outlive its state, so it asks for the present one.
import type { GameError } from '@games/core';
import { movesIn } from '@games/core/internal';
import { helpOf, hintStepOf, isOver, isPending, isWaiting } from '@games/session';
import type { AnyView, Session, State } from '@games/session';
import { createElement, type ReactNode } from 'react';
import { describeCommonError, type CommonMessages } from '../messages/sections/common';
import { oncePerTap } from './double-tap';
import type { CommonGame } from './game';
import type { ActionsOf, GameStore } from './game-store';
import { isControlled, isReadOnly, type HostOptions } from './host-link';
import { flag, mergeProps, type PropGetter, type PropsOf } from './merge-props';
import { describeTrouble, type Trouble } from './trouble';

/** What the options offer a player. */
export type Offers = Record<
  'readOnly' | 'coach' | 'offerHelp' | 'playAgain' | 'allowGiveUp' | 'hasStorage',
  boolean
>;

export function offersOf<View, Move>(options: HostOptions<View, Move>): Offers {
  const isLocal = !isControlled(options);
  return {
    readOnly: isReadOnly(options),
    coach: !!options.coach,
    offerHelp: options.offerHelp !== false,
    playAgain: (isLocal || !!options.onRestart) && options.playAgain !== false && !options.readOnly,
    allowGiveUp: !!options.allowGiveUp && (isLocal || !!options.onGiveUp),
    hasStorage: !!options.storage,
  };
}

type Ingredients<View, Move, Board, Messages> = {
  store: GameStore<{ confirmingGiveUp: boolean }, ActionsOf<Session<View, Move, Board>>>;
  state: State<View, Move, Board>;
  offers: Offers;
  messages: Messages;
  /** The view on show, which may lag the session's for an animation. */
  view: View;
  progress: string;
  describeError: (error: GameError) => string;
  /** Adds markup to the message, with no change to its text. */
  draw?: (message: string) => ReactNode;
};

function currentMessage<View extends AnyView, Move, Board>(
  ingredients: Ingredients<View, Move, Board, CommonMessages>,
  trouble: Trouble,
): string {
  const { state, messages, view, describeError } = ingredients;
  if (trouble.message) return trouble.message;
  if (state.source.waiting && !state.error) return messages.waiting;
  if (isPending(state) && !state.source.waiting) return messages.pending;
  if (state.confirmingGiveUp) return messages.askGiveUp;
  if (state.error) return describeCommonError(state.error, messages) ?? describeError(state.error);
  if (state.exited) return messages.goodbye;
  const progress = view.endReason ?? ingredients.progress;
  return state.saveUnreadable ? `${messages.unreadableSave} ${progress}` : progress;
}

export const buttonGetter =
  (action: () => void): PropGetter<'button'> =>
  (props) =>
    mergeProps<'button'>({ type: 'button', onClick: oncePerTap(() => action()) }, props);

export function describeGame<View extends AnyView, Move, Board, Messages extends CommonMessages>(
  ingredients: Ingredients<View, Move, Board, Messages>,
): CommonGame<View, Messages> {
  const { store, state, offers, messages, view } = ingredients;
  const { actions } = store;
  const { error, gameNumber, panel } = state;
  const { readOnly } = offers;
  const trouble = describeTrouble(state, store.wording, offers.hasStorage);
  const message = currentMessage(ingredients, trouble);
  const pending = isPending(state);
  const waiting = isWaiting(state);
  const takesMoves = !isOver(view) && !readOnly && !waiting;
  const confirmingGiveUp = !!state.confirmingGiveUp;
  const refusal = pending || confirmingGiveUp ? undefined : error;

  return {
    view,
    messages,
    message,
    error,
    pending,
    waiting,
    readOnly,
    confirmingGiveUp,
    notSaved: !!state.notSaved,
    notice: trouble.notice,
    canTryAgain: !!trouble.tryAgain,
    help: helpOf(state),
    coach: offers.coach,
    hintsUsed: state.hintsUsed,
    hints: { gameNumber, step: hintStepOf(state), recordStep: actions.recordHintStep },
    recordHint: actions.recordHint,
    endedEarlier: isOver(view) && !state.endedHere,
    exited: !!state.exited,
    exit: actions.exit,
    panel,
    showPanel: actions.showPanel,
    topPanel: panel,
    dismiss: () => actions.showPanel(),
    offersHelp: offers.offerHelp && takesMoves && !state.knowsRules && !movesIn(view),
    canRestart: offers.playAgain,
    canGiveUp: offers.allowGiveUp && takesMoves,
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
    getTryAgainProps: (props) =>
      buttonGetter(actions.tryAgain)({ children: trouble.tryAgain, ...props }),
    getRestartProps: buttonGetter(actions.restart),
    getGiveUpProps: buttonGetter(() => actions.askToGiveUp(!store.getState().confirmingGiveUp)),
    getConfirmGiveUpProps: buttonGetter(actions.giveUp),
  };
}

/** By its script if the tag names one, and else by its language. */
const RIGHT_TO_LEFT = /-(arab|hebr)\b|^(ar|ckb|dv|fa|he|iw|ps|sd|syr|ug|ur|yi)\b(?!-[a-z]{4}\b)/i;

export const languageProps = (lang: string): { lang: string; dir: string } => ({
  lang,
  dir: RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr',
});

export function rootAttributes(game: CommonGame<AnyView, CommonMessages>): PropsOf<'div'> {
  return {
    ...languageProps(game.messages.lang),
    'aria-label': game.messages.name,
    'data-status': game.view.status,
    'data-pending': flag(game.pending),
    'data-waiting': flag(game.waiting),
    'data-readonly': flag(game.readOnly),
    'data-ended-earlier': flag(game.endedEarlier),
  };
}
