import type { GameError } from '@games/core';
import {
  isOver,
  nextTurn,
  type AnyView,
  type Command,
  type CommandName,
  type Report,
  type Source,
} from './sources/source';
import type { Marks } from './storage/envelope';

export type SessionState<View, Move> = {
  readonly source: Source<View, Move>;
  /** Goes up with each new game. */
  readonly gameNumber: number;
  /** Commands that the source has yet to answer. */
  readonly pending: readonly CommandName[];
  /** Another game was asked for, and has not come. */
  readonly dealAsked?: boolean;
  readonly error?: GameError;
  /** The host may have sent a newer view with its refusal, and that view must not clear it. */
  readonly errorAwaitsView?: boolean;
  /** Goes up with each refusal, so that an equal one is spoken again. */
  readonly refusals: number;
  /** Whether the host has been told of the ending. */
  readonly finish: 'not-yet' | 'due' | 'told';
  readonly confirmingGiveUp?: boolean;
  readonly exited?: boolean;
  readonly hintsUsed: number;
  /** The turn of the latest hint, and how many of its steps were shown. */
  readonly hint?: { readonly turn: number; readonly step: number };
  readonly saveUnreadable?: boolean;
  readonly notSaved?: boolean;
};

/** Every way in which a session changes. */
export type SessionEvent<View, Move> =
  | (Report<View, Move> & { marks?: Marks })
  | { type: 'sent' | 'delayed' | 'dropped'; command: Command<Move> }
  | { type: 'accepted'; command: Command<Move>; hintsWhenSent: number }
  | { type: 'refused'; error: GameError; command?: Command<Move> }
  | {
      type:
        | 'views-arrived'
        | 'error-mended'
        | 'finish-told'
        | 'exited'
        | 'hint-counted'
        | 'save-unreadable';
    }
  | { type: 'hint-shown'; step: number }
  | { type: 'give-up-asked'; asking: boolean }
  | { type: 'storage-tried'; worked: boolean };

export function openingState<View extends AnyView, Move>(
  source: Source<View, Move>,
  gameNumber = 0,
): SessionState<View, Move> {
  const finish = isOver(source.view) ? 'told' : 'not-yet';
  return { source, gameNumber, finish, pending: [], refusals: 0, hintsUsed: source.hintsUsed ?? 0 };
}

export function startsGame<View, Move>(event: SessionEvent<View, Move>): boolean {
  return event.type === 'dealt' || (event.type === 'restored' && !event.sameGame);
}

/** How many steps of a hint have been shown on this turn. */
export function hintStepOf<View extends AnyView, Move>({
  hint,
  source,
}: SessionState<View, Move>): number {
  return hint?.turn === nextTurn(source.view) ? hint.step : 0;
}

export function marksOf<View, Move>({
  hintsUsed,
  hint,
  exited,
}: SessionState<View, Move>): Omit<Marks, 'notes'> {
  return { hintsUsed, hintedTurn: hint?.turn, hintStep: hint?.step, exited };
}

function withMarks<View, Move>(
  state: SessionState<View, Move>,
  marks: Marks,
): SessionState<View, Move> {
  const { hintsUsed, hintedTurn, hintStep = 1, exited } = marks;
  return {
    ...state,
    exited,
    hintsUsed: Math.max(hintsUsed, state.source.hintsUsed ?? 0),
    hint: hintedTurn === undefined ? undefined : { turn: hintedTurn, step: hintStep },
  };
}

/** The same game has moved on. */
function advance<View extends AnyView, Move>(
  state: SessionState<View, Move>,
  { type, source }: Report<View, Move>,
): SessionState<View, Move> {
  const over = isOver(source.view);
  const sameTurn = nextTurn(source.view) === nextTurn(state.source.view);
  const ending = type === 'restored' ? 'told' : 'due';
  return {
    ...state,
    source,
    error: !over && (sameTurn || state.errorAwaitsView) ? state.error : undefined,
    pending: type === 'ended' ? [] : state.pending,
    finish: over && state.finish === 'not-yet' ? ending : state.finish,
    confirmingGiveUp: state.confirmingGiveUp && sameTurn && !over,
    exited: over ? state.exited : undefined,
    hint: type === 'undone' ? undefined : state.hint,
    hintsUsed: Math.max(state.hintsUsed, source.hintsUsed ?? 0),
    saveUnreadable: false,
  };
}

export function reduce<View extends AnyView, Move>(
  state: SessionState<View, Move>,
  event: SessionEvent<View, Move>,
): SessionState<View, Move> {
  const pending = state.pending.filter(
    (name) => !('command' in event) || name !== event.command?.name,
  );
  switch (event.type) {
    case 'dealt':
    case 'moved':
    case 'undone':
    case 'ended':
    case 'revised':
    case 'restored': {
      const next = startsGame(event)
        ? { ...openingState(event.source, state.gameNumber + 1), notSaved: state.notSaved }
        : advance(state, event);
      return event.marks ? withMarks(next, event.marks) : next;
    }
    case 'sent':
      return {
        ...state,
        confirmingGiveUp: false,
        dealAsked: ['retry', 'restart'].includes(event.command.name),
      };
    case 'delayed':
      return { ...state, pending: [...pending, event.command.name] };
    case 'dropped':
      return { ...state, pending, dealAsked: false };
    case 'accepted': {
      const hintsUsed = event.hintsWhenSent + (event.command.name === 'undo' ? 1 : 0);
      return {
        ...state,
        pending,
        error: undefined,
        hintsUsed: Math.max(state.hintsUsed, hintsUsed),
      };
    }
    case 'refused': {
      const errorAwaitsView = !!event.command && event.error.code !== 'failed';
      return {
        ...state,
        pending,
        errorAwaitsView,
        error: event.error,
        refusals: state.refusals + 1,
        dealAsked: false,
      };
    }
    case 'views-arrived':
      return state.errorAwaitsView ? { ...state, errorAwaitsView: false } : state;
    case 'error-mended':
      return { ...state, error: undefined };
    case 'finish-told':
      return { ...state, finish: 'told' };
    case 'give-up-asked':
      return { ...state, confirmingGiveUp: event.asking && !isOver(state.source.view) };
    case 'exited':
      return { ...state, exited: true, error: undefined };
    case 'hint-counted':
      return { ...state, hintsUsed: state.hintsUsed + 1 };
    case 'hint-shown': {
      const added = event.step - hintStepOf(state);
      const hint = { turn: nextTurn(state.source.view), step: event.step };
      return added > 0 ? { ...state, hint, hintsUsed: state.hintsUsed + added } : state;
    }
    case 'save-unreadable':
      return { ...state, saveUnreadable: true };
    case 'storage-tried':
      return !state.notSaved === event.worked ? state : { ...state, notSaved: !event.worked };
  }
}
