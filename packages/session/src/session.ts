import type { GameError } from '@games/core';
import { fail } from '@games/core/internal';
import { dequal } from 'dequal/lite';
import { isOver, type Answer, type AnyView, type Command } from './sources/source';
import type { SessionEvent } from './state';
import { createStore, type Kind, type Setup, type State, type Store } from './store';

/** What a host can do to any game. */
export type Actions<Move> = {
  /** Plays a move, as if the player had. */
  play: (move: Move) => void;
  /** Ends a game in play as a loss. It does nothing to one that is over. */
  giveUp: () => void;
  /** Starts the same deal again. */
  retry: () => void;
  /** Starts the next deal. */
  restart: () => void;
};

export type Session<View, Move, Board> = Store<View, Move, Board> &
  Actions<Move> & {
    undo: () => void;
    /** Refuses what never became a move, such as text that does not parse. */
    refuse: (error: GameError) => void;
    /** Leaves a finished game. */
    exit: () => void;
    dispatch: (event: SessionEvent<View, Move>) => void;
  };

/** A game in play: its store, and the actions that change it. */
export function createSession<View extends AnyView, Move, Board>(
  kind: Kind<View, Move, Board>,
  setup: Setup<View, Move>,
): Session<View, Move, Board> {
  type Present = State<View, Move, Board>;
  const store = createStore(kind, setup);
  const { act, apply, tell } = store;

  function refuse(error: GameError, command?: Command<Move>): void {
    apply({ type: 'refused', error, command });
    tell({ type: 'refuse', error });
  }

  function settle(command: Command<Move>, sent: Present, answer: Answer<View, Move>): void {
    if (!answer.ok) return refuse(answer.error, command);
    apply({ type: 'accepted', command, hintsWhenSent: sent.hintsUsed });
    if (answer.value) apply(answer.value);
  }

  /** While an answer was on its way, the game may have moved on, ended or been replaced. */
  function settleLate(command: Command<Move>, sent: Present, given: Answer<View, Move>): void {
    act(({ gameNumber, source }) => {
      if (gameNumber !== sent.gameNumber) return;
      const movedOn = !dequal(source.view, sent.source.view);
      const answer =
        given.ok && given.value && source !== sent.source ? fail({ code: 'failed' }) : given;
      const isMoot =
        !answer.ok && movedOn && (answer.error.code === 'failed' || isOver(source.view));
      if (isMoot) apply({ type: 'dropped', command });
      else settle(command, sent, answer);
    });
  }

  function send(command: Command<Move>, sent: Present): void {
    if (sent.pending.includes(command.name)) return;
    apply({ type: 'sent', command });
    const answer = sent.source.run(command);
    if (!answer) {
      apply({ type: 'dropped', command });
      return tell({ type: 'not-offered', command: command.name });
    }
    if (!('then' in answer)) return settle(command, sent, answer);
    apply({ type: 'delayed', command });
    void answer
      .catch(() => fail({ code: 'failed' }))
      .then((late) => settleLate(command, sent, late));
  }

  const takesMoves = ({ source, pending }: Present): boolean =>
    !source.waiting && pending.length === 0 && !setup.isReadOnly?.();

  return {
    ...store,
    play: (move) =>
      act((state) => {
        if (!takesMoves(state)) return;
        const checked = kind.check(state.source.view, move);
        if (checked.ok) send({ name: 'play', move: checked.value }, state);
        else refuse(checked.error);
      }),
    undo: () =>
      act((state) => {
        if (!takesMoves(state)) return;
        const checked = kind.checkUndo?.(state.source.view);
        if (checked?.ok === false) refuse(checked.error);
        else send({ name: 'undo' }, state);
      }),
    // These three do not wait for a pending move, or a host's countdown could be ignored.
    giveUp: () =>
      act((state) => {
        if (!state.source.waiting && !isOver(state.source.view)) send({ name: 'giveUp' }, state);
      }),
    retry: () => act((state) => send({ name: 'retry' }, state)),
    restart: () => act((state) => send({ name: 'restart' }, state)),
    refuse: (error) =>
      act((state) => {
        if (takesMoves(state)) refuse(error);
      }),
    exit: () =>
      act(({ exited }) => {
        if (exited) return;
        apply({ type: 'exited' });
        tell({ type: 'exit' });
      }),
    dispatch: (event) => act(() => apply(event)),
  };
}
