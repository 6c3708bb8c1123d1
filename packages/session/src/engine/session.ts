import type { GameError, Result } from '@games/core';
import { fail, reasonOrThrow } from '@games/core/internal';
import { dequal } from 'dequal/lite';
import { whatHappened, type Host, type Shown } from './sources/controlled';
import { isOver, type Answer, type AnyView, type Command } from './sources/source';
import { isPending, isWaiting, type Panel, type SessionEvent } from './state';
import {
  createStateHolder,
  type BoardLogic,
  type Setup,
  type State,
  type StateHolder,
} from './state-holder';

/** What a host can do to any game. */
export type Actions<Move> = {
  /** Plays a move, as if the player had. */
  play: (move: Move) => void;
  /** Ends a game in play as a loss, with `gaveUp` in its view. It does nothing to one that is over. */
  giveUp: () => void;
  /**
   * Ends it as `giveUp` does, with your sentence in place of ours: up to 500 characters, and not
   * blank. The view has it as `endReason`. In controlled mode it does nothing: call core's `end`,
   * and pass the new view.
   */
  end: (reason: string) => void;
  /** Starts the same deal again. */
  retry: () => void;
  /** Starts the next deal. */
  restart: () => void;
};

type Readable = 'getState' | 'getOpeningState' | 'subscribe' | 'open';

/** A game in play, as its hook sees it: a state to read, and named actions. */
export type Session<View, Move, Board> = Pick<StateHolder<View, Move, Board>, Readable> &
  Actions<Move> & {
    undo: () => void;
    /** Leaves a finished game. */
    exit: () => void;
    /** Asks the player to confirm giving up, or stops asking. */
    askToGiveUp: (asking: boolean) => void;
    /** Opens a panel, or with no name closes it. A move closes it too. */
    showPanel: (panel?: Panel) => void;
    recordHint: () => void;
    /** Counts each step of this turn's hint up to this one, once. */
    recordHintStep: (step: number) => void;
    /** After a load or a deal has failed, makes another attempt. If the save is gone, starts a new one. */
    tryAgain: () => void;
    /** Takes in that the host now has a store, or no longer has one. */
    followStorage: () => void;
    /** Takes in what a host now shows. */
    showHost: (host: Host<View, Move>, shown: Shown<View>) => void;
    /** What a state will be once `showHost` has been called. */
    previewHost: (
      state: State<View, Move, Board>,
      host: Host<View, Move>,
      shown: Shown<View>,
    ) => State<View, Move, Board>;
    /** Whatever the host set along with a refusal has now been shown. */
    acknowledgeViews: () => void;
  };

/** What a game builds its own named actions from. It never leaves this package. */
export type Engine<View, Move, Board> = Pick<StateHolder<View, Move, Board>, 'edit' | 'act'> & {
  session: Session<View, Move, Board>;
  /** Refuses what never became a move, such as text that does not parse. */
  refuse: (error: GameError) => void;
  dispatch: (event: SessionEvent<View, Move>) => void;
  /** Plays a move that can only be read against the game as it stands when its turn comes. */
  playWhenRead: (read: () => Result<Move>) => void;
  /** Whether a press should count. A program's move waits its turn, but a player's second press must not. */
  takesMoves: () => boolean;
};

export function createEngine<View extends AnyView, Move, Board>(
  logic: BoardLogic<View, Move, Board>,
  setup: Setup<View, Move>,
): Engine<View, Move, Board> {
  type Present = State<View, Move, Board>;
  type Waiting = { run: (state: Present) => void; isBlocked: (state: Present) => boolean };
  const holder = createStateHolder(logic, setup, proceed);
  const { act, apply, tell, getState, getOpeningState, subscribe, open, edit } = holder;
  const queue: Waiting[] = [];
  const dispatch = (event: SessionEvent<View, Move>): void => act(() => apply(event));

  function refuse(error: GameError, command?: Command<Move>): void {
    apply({ type: 'refused', error, command });
    tell({ type: 'refuse', error });
  }

  function settle(command: Command<Move>, sent: Present, answer: Answer<View, Move>): void {
    if (!answer.ok) return refuse(answer.error, command);
    const wrong =
      command.name === 'play' ? logic.whyWrong?.(sent.source.view, command.move) : undefined;
    apply({ type: 'accepted', command, hintsWhenSent: sent.hintsUsed, isWrong: !!wrong });
    if (answer.value) apply(answer.value);
    if (wrong) refuse(wrong, command);
  }

  /** While an answer was on its way, the game may have moved on, ended or been replaced. */
  function settleLate(command: Command<Move>, sent: Present, given: Answer<View, Move>): void {
    act(({ gameNumber, source }) => {
      if (gameNumber !== sent.gameNumber) return;
      const movedOn = !dequal(source.view, sent.source.view);
      const answer = given.ok && given.value && movedOn ? fail({ code: 'failed' }) : given;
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

  const isUndealt = ({ source }: Present): boolean => !!source.isLocal && !!source.waiting;
  const hasNoGame = (state: Present): boolean =>
    holder.isReading() || isUndealt(state) || (!!state.source.isLocal && !!state.dealAsked);
  const isBusy = (state: Present): boolean =>
    hasNoGame(state) || (!!state.source.isLocal && state.pending.length > 0);

  function proceed(): void {
    const state = getState();
    if (isUndealt(state) && !state.load && !state.error) send({ name: 'restart' }, state);
    while (queue[0] && !queue[0].isBlocked(getState())) queue.shift()?.run(getState());
    apply({ type: 'queue-changed', isHeld: queue.length > 0 });
  }

  const inTurn = (isBlocked: Waiting['isBlocked'], run: Waiting['run']): void =>
    act(() => void queue.push({ isBlocked, run }));

  const canMove = ({ source, pending }: Present): boolean =>
    !source.waiting && pending.length === 0 && !setup.isReadOnly?.();

  const takesMoves = (state = getState()): boolean =>
    canMove(state) && !isWaiting(state) && !isPending(state);

  function play(move: Move, state: Present): void {
    const { view } = state.source;
    const checked = logic.check(view, move);
    if (!checked.ok) return refuse(checked.error);
    const wasTried = view.attempts?.some((tried) => dequal(tried, checked.value));
    const error = wasTried && logic.whyWrong?.(view, checked.value);
    // The player hears the reason again, and the host has heard it already.
    if (error) apply({ type: 'refused', error });
    else send({ name: 'play', move: checked.value }, state);
  }

  function undo(state: Present): void {
    const checked = logic.checkUndo?.(state.source.view);
    if (checked?.ok === false) refuse(checked.error);
    else send({ name: 'undo' }, state);
  }

  function endEarly(command: Command<Move>): void {
    inTurn(hasNoGame, (state) => {
      if (!state.source.waiting && !isOver(state.source.view)) send(command, state);
    });
  }

  function tryAgain(): void {
    act((state) => {
      if (state.load === 'failed') holder.readAgain();
      else if (state.notSaved === 'gone') holder.startAfresh();
      else if (isUndealt(state)) apply({ type: 'error-mended' });
    });
  }

  function deal(name: 'retry' | 'restart'): void {
    const { source, notSaved } = getState();
    // The deal after a lost save's would not be saved either.
    const startsAfresh = name === 'restart' && notSaved === 'gone' && source.isLocal;
    if (isUndealt(getState()) || startsAfresh) tryAgain();
    else inTurn(holder.isReading, (state) => send({ name }, state));
  }

  const session: Session<View, Move, Board> = {
    getState,
    getOpeningState,
    subscribe,
    open,
    tryAgain,
    followStorage: () => act(() => undefined),
    play: (move) => inTurn(isBusy, (state) => canMove(state) && play(move, state)),
    undo: () => inTurn(isBusy, (state) => canMove(state) && undo(state)),
    // These four do not wait for a pending move, or a host's countdown could be ignored.
    giveUp: () => endEarly({ name: 'giveUp' }),
    end: (reason) => endEarly({ name: 'end', reason: reasonOrThrow(reason) }),
    retry: () => deal('retry'),
    restart: () => deal('restart'),
    exit: () =>
      act(({ exited }) => {
        if (exited) return;
        apply({ type: 'exited' });
        tell({ type: 'exit' });
      }),
    askToGiveUp: (asking) => dispatch({ type: 'give-up-asked', asking }),
    showPanel: (panel) => dispatch({ type: 'panel-shown', panel }),
    recordHint: () => dispatch({ type: 'hint-counted', isNewHint: true }),
    recordHintStep: (step) => dispatch({ type: 'hint-shown', step }),
    showHost: (host, shown) =>
      act(({ source, dealAsked }) => {
        const report = whatHappened(host, source, shown, !!dealAsked);
        if (report) apply(report);
      }),
    previewHost(state, host, shown) {
      const report = whatHappened(host, state.source, shown, !!state.dealAsked);
      return report ? holder.preview(state, report) : state;
    },
    acknowledgeViews: () => dispatch({ type: 'views-arrived' }),
  };

  return {
    session,
    act,
    edit,
    dispatch,
    takesMoves,
    playWhenRead: (read) =>
      inTurn(isBusy, (state) => {
        if (!canMove(state)) return;
        const move = read();
        if (move.ok) play(move.value, state);
        else refuse(move.error);
      }),
    refuse: (error) => act((state) => takesMoves(state) && refuse(error)),
  };
}
