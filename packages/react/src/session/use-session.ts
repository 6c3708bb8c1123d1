import type { GameError, Result } from '@games/core';
import { createElement, useRef, useState } from 'react';
import { flag, mergeProps, type PropGetter, type PropsOf } from '../dom/merge-props';
import { useRootProps } from '../dom/use-root-props';
import type { CommonMessages } from '../text/common';
import type { AnyView, SessionOptions } from './options';
import { useFinish } from './use-finish';
import { useScopedState } from './use-scoped-state';
import type { Source } from './use-source';

/** What both hooks return. */
export type SessionState<View, Messages> = {
  view: View;
  /** The defaults with your `messages` over them. */
  messages: Messages;
  /** The latest result, refusal or prompt. */
  message: string;
  /** Why the last move was refused, until the next one. A rejected `onPlay` has the code `failed`. */
  error?: GameError;
  /** `onPlay`'s promise has not settled. */
  pending: boolean;
  /** There is a `storageKey`, but storage is full or blocked. */
  notSaved: boolean;
  /** The `coach` option is on. */
  coach: boolean;
  hintsUsed: number;
  /** Counts one hint toward `hintsUsed`. */
  recordHint: () => void;
  /** The player has left this finished game. */
  exited: boolean;
  canRestart: boolean;
  restart: () => void;
  exit: () => void;
  /** For the live region. Its children are the message. */
  getStatusProps: PropGetter<'p'>;
  /** For the button that starts another game. */
  getRestartProps: PropGetter<'button'>;
};

type Session<View, Move, Messages> = {
  state: SessionState<View, Messages>;
  rootProps: PropsOf<'div'>;
  send: (move: Move, onAccepted?: () => void) => void;
  refuse: (error: GameError) => void;
};

/** An error, and the step that it belongs to. With no step, it takes the next one rendered. */
type Refusal = { error?: GameError; step?: number };

/** Sends moves one at a time, and words what came of them. `source` may lag `latest`, for an animation. */
export function useSession<View extends AnyView, Move, Messages extends CommonMessages>(
  source: Source<View, Move>,
  options: SessionOptions<View, Move>,
  messages: Messages,
  describe: (error?: GameError) => string,
  latest = source,
): Session<View, Move, Messages> {
  const { view, gameId, step, hintsUsed } = source;
  const [refusal, setRefusal] = useScopedState<Refusal>(gameId, {});
  if (refusal.error && refusal.step === undefined) setRefusal({ ...refusal, step: latest.step });
  const error = refusal.step === latest.step ? refusal.error : undefined;
  const [pending, setPending] = useScopedState(gameId, false);
  const [exited, setExited] = useScopedState(gameId, false);
  const [refusals, setRefusals] = useState(0);
  const busyGame = useRef(-1);

  useFinish(latest, source === latest, options.onFinish);

  function refuse(reason: GameError): void {
    // A host may refuse a move and send a newer view with it. A failure is moot once the game moves on.
    setRefusal({ error: reason, step: reason.code === 'failed' ? step : undefined });
    setRefusals((count) => count + 1);
  }

  function call(action: () => unknown, onAccepted?: () => void): void {
    if (busyGame.current === gameId) return;
    const settle = (outcome: unknown): void => {
      if (busyGame.current === gameId) busyGame.current = -1;
      setPending(false);
      const result = outcome as Result<unknown> | undefined;
      if (result?.ok === false) return refuse(result.error ?? { code: 'failed' });
      setRefusal({});
      onAccepted?.();
    };
    const outcome = action() as PromiseLike<unknown> | undefined;
    if (!outcome?.then) return settle(outcome);
    busyGame.current = gameId;
    setPending(true);
    outcome.then(settle, () => settle({ ok: false }));
  }

  function currentMessage(): string {
    if (pending) return messages.pending;
    if (exited && !error) return messages.goodbye;
    if (error?.code === 'failed') return messages.failed;
    if (error?.code === 'game-over') return messages.gameOver;
    return source.unreadable && !error
      ? `${messages.unreadableSave} ${describe()}`
      : describe(error);
  }

  const message = currentMessage();
  const restart = (): void => call(() => source.onRestart?.());
  return {
    refuse,
    send(move, onAccepted) {
      const { onPlay } = source;
      if (onPlay) call(() => onPlay(move, { turn: view.history.length + 1 }), onAccepted);
    },
    rootProps: {
      ...useRootProps(),
      lang: messages.lang,
      'aria-label': messages.name,
      'data-status': view.status,
      'data-pending': flag(pending),
    },
    state: {
      view,
      messages,
      message,
      error,
      pending,
      hintsUsed,
      exited,
      restart,
      coach: !!options.coach,
      recordHint: () => source.update({ hintsUsed: hintsUsed + 1 }),
      notSaved: !!source.notSaved,
      canRestart: !!source.onRestart && options.playAgain !== false,
      exit() {
        if (exited) return;
        setExited(true);
        setRefusal({});
        options.onExit?.();
      },
      getStatusProps: (props) =>
        mergeProps<'p'>(
          {
            role: 'status',
            'data-error': pending ? undefined : error?.code,
            // A new node is spoken even when its text equals the last.
            children: createElement('span', { key: `${step}-${refusals}` }, message),
          },
          props,
        ),
      getRestartProps: (props) => mergeProps<'button'>({ type: 'button', onClick: restart }, props),
    },
  };
}
