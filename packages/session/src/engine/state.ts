import type { GameError } from '@games/core';
import { wrongAnswersIn, type Help, type Marks } from '@games/core/internal';
import {
  isOver,
  nextTurn,
  type AnyView,
  type Command,
  type CommandName,
  type Report,
  type Source,
} from './sources/source';

/** What the tray can show in place of the game's controls. */
export type Panel = 'help' | 'more' | 'review' | 'guide';

export type SessionState<View, Move> = {
  readonly source: Source<View, Move>;
  /** Goes up with each new game. */
  readonly gameNumber: number;
  /** Commands that the source has yet to answer. */
  readonly pending: readonly CommandName[];
  /** An action is waiting its turn. */
  readonly isHeld?: boolean;
  /** Another game was asked for, and has not come. */
  readonly dealAsked?: boolean;
  readonly error?: GameError;
  /** The host may have sent a newer view with its refusal, and that view must not clear it. */
  readonly errorAwaitsView?: boolean;
  /** Goes up with each refusal, so that an equal one is spoken again. */
  readonly refusals: number;
  /** Whether the host has been told of the ending. */
  readonly finish: 'not-yet' | 'due' | 'told';
  /** The game has ended in front of the player, and not before it was opened or in another tab. */
  readonly endedHere?: boolean;
  readonly confirmingGiveUp?: boolean;
  readonly panel?: Panel;
  /** The player has moved or read the rules, in this game or an earlier one. */
  readonly knowsRules?: boolean;
  readonly exited?: boolean;
  /** Every press of a hint, and every undo. `helpTaken` counts as a teacher would. */
  readonly hintsUsed: number;
  readonly helpTaken: Pick<Help, 'hints' | 'undos'>;
  /** Moves and undos so far. */
  readonly steps: number;
  /** The turn of the latest hint, and how many of its steps were shown. */
  readonly hint?: { readonly turn: number; readonly step: number };
  /** The host's store has not yet said whether there is a save. */
  readonly load?: 'under-way' | 'failed';
  readonly saveUnreadable?: boolean;
  /** The last attempt to save failed, or the store has lost this game and nothing more is written. */
  readonly notSaved?: 'failed' | 'gone';
};

export type SaveEvent =
  | { type: 'save-opened'; mustLoad: boolean }
  | { type: 'loading' | 'load-failed' }
  | { type: 'loaded'; isUnreadable: boolean }
  | { type: 'storage-tried'; notSaved?: 'failed' | 'gone' };

/** Every way in which a session changes. */
export type SessionEvent<View, Move> =
  | (Report<View, Move> & { marks?: Marks })
  | { type: 'sent' | 'delayed' | 'dropped'; command: Command<Move> }
  | { type: 'accepted'; command: Command<Move>; hintsWhenSent: number; isWrong?: boolean }
  | { type: 'refused'; error: GameError; command?: Command<Move> }
  | { type: 'views-arrived' | 'error-mended' | 'finish-told' | 'exited' }
  | { type: 'panel-shown'; panel?: Panel }
  | { type: 'queue-changed'; isHeld: boolean }
  | { type: 'hint-counted'; isNewHint: boolean; step?: number }
  | { type: 'hint-shown'; step: number }
  | { type: 'give-up-asked'; asking: boolean }
  | SaveEvent;

export function openingState<View extends AnyView, Move>(
  source: Source<View, Move>,
  gameNumber = 0,
): SessionState<View, Move> {
  const finish = isOver(source.view) ? 'told' : 'not-yet';
  const helpTaken = { hints: 0, undos: 0 };
  const opening = {
    gameNumber,
    finish,
    helpTaken,
    pending: [],
    refusals: 0,
    hintsUsed: 0,
    steps: 0,
  } as const;
  return withHostHints({ ...opening, source });
}

/** Hints that the host has counted, and the page has not, were taken elsewhere. */
function withHostHints<View, Move>(state: SessionState<View, Move>): SessionState<View, Move> {
  const { source, hintsUsed, helpTaken } = state;
  const more = (source.hintsUsed ?? 0) - hintsUsed;
  return more > 0
    ? {
        ...state,
        hintsUsed: hintsUsed + more,
        helpTaken: { ...helpTaken, hints: helpTaken.hints + more },
      }
    : state;
}

/** There is no game to show yet. */
export const isWaiting = <View, Move>({ source, load }: SessionState<View, Move>): boolean =>
  !!source.waiting || !!load;

export const isPending = <View, Move>({ pending, isHeld }: SessionState<View, Move>): boolean =>
  pending.length > 0 || !!isHeld;

export function helpOf<View extends AnyView, Move>({
  helpTaken,
  source,
}: SessionState<View, Move>): Help {
  const { status, attempts } = source.view;
  return { ...helpTaken, wrongAnswers: wrongAnswersIn({ status, attempts }) };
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

export function marksOf<View, Move>(state: SessionState<View, Move>): Omit<Marks, 'notes'> {
  const { hintsUsed, helpTaken, steps, hint, exited, knowsRules } = state;
  return {
    hintsUsed,
    help: helpTaken,
    steps,
    hintedTurn: hint?.turn,
    hintStep: hint?.step,
    exited,
    knowsRules,
  };
}

function withMarks<View, Move>(
  state: SessionState<View, Move>,
  marks: Marks,
): SessionState<View, Move> {
  const {
    hintsUsed,
    help: helpTaken = state.helpTaken,
    steps = 0,
    hintedTurn,
    hintStep = 1,
    exited,
  } = marks;
  const hint = hintedTurn === undefined ? undefined : { turn: hintedTurn, step: hintStep };
  const knowsRules = state.knowsRules || marks.knowsRules || steps > 0 || undefined;
  return withHostHints({ ...state, exited, hintsUsed, helpTaken, steps, hint, knowsRules });
}

function withHints<View, Move>(
  state: SessionState<View, Move>,
  presses: number,
  isNewHint: boolean,
): SessionState<View, Move> {
  const helpTaken = { ...state.helpTaken, hints: state.helpTaken.hints + Number(isNewHint) };
  return { ...state, helpTaken, hintsUsed: state.hintsUsed + presses };
}

function withUndo<View, Move>(
  state: SessionState<View, Move>,
  hintsWhenSent: number,
): SessionState<View, Move> {
  const { hintsUsed, helpTaken } = state;
  // A host's view may have come first, with this undo among the hints that it has counted.
  const isCounted = hintsUsed > hintsWhenSent;
  return {
    ...state,
    hintsUsed: isCounted ? hintsUsed : hintsUsed + 1,
    helpTaken: {
      hints: Math.max(0, helpTaken.hints - Number(isCounted)),
      undos: helpTaken.undos + 1,
    },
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
  return withHostHints({
    ...state,
    source,
    error: !over && (sameTurn || state.errorAwaitsView) ? state.error : undefined,
    pending: type === 'ended' ? [] : state.pending,
    finish: over && state.finish === 'not-yet' ? ending : state.finish,
    endedHere: over && (isOver(state.source.view) ? state.endedHere : ending === 'due'),
    confirmingGiveUp: state.confirmingGiveUp && sameTurn && !over,
    panel: sameTurn && over === isOver(state.source.view) ? state.panel : undefined,
    exited: over ? state.exited : undefined,
    hint: type === 'undone' ? undefined : state.hint,
    saveUnreadable: false,
  });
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
      const { gameNumber, notSaved, load, isHeld, knowsRules, source } = state;
      // The notice is for the first deal after the read, which may come later than the read does.
      const saveUnreadable = state.saveUnreadable && !source.storing?.game;
      const lasting = { notSaved, load, isHeld, knowsRules, saveUnreadable };
      const next = startsGame(event)
        ? { ...openingState(event.source, gameNumber + 1), ...lasting }
        : advance(state, event);
      return event.marks ? withMarks(next, event.marks) : next;
    }
    case 'sent':
      return {
        ...state,
        confirmingGiveUp: false,
        panel: undefined,
        dealAsked: ['retry', 'restart'].includes(event.command.name),
      };
    case 'delayed':
      return { ...state, pending: [...pending, event.command.name] };
    case 'dropped':
      return { ...state, pending, dealAsked: false };
    case 'accepted': {
      const { name } = event.command;
      const steps = state.steps + Number(name === 'play' || name === 'undo');
      const next = { ...state, pending, steps, error: undefined, knowsRules: true };
      return name === 'undo' ? withUndo(next, event.hintsWhenSent) : next;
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
    case 'hint-counted': {
      const hint = event.step
        ? { turn: nextTurn(state.source.view), step: event.step }
        : state.hint;
      return withHints({ ...state, hint }, 1, event.isNewHint);
    }
    case 'hint-shown': {
      const shown = hintStepOf(state);
      const hint = { turn: nextTurn(state.source.view), step: event.step };
      return event.step > shown ? withHints({ ...state, hint }, event.step - shown, !shown) : state;
    }
    case 'panel-shown': {
      if (event.panel === state.panel) return state;
      const knowsRules = state.knowsRules || event.panel === 'help' || undefined;
      return { ...state, panel: event.panel, knowsRules, confirmingGiveUp: false };
    }
    case 'queue-changed':
      return !!state.isHeld === event.isHeld ? state : { ...state, isHeld: event.isHeld };
    case 'save-opened':
      return { ...state, load: event.mustLoad ? 'under-way' : undefined, notSaved: undefined };
    case 'loading':
      return { ...state, load: 'under-way' };
    case 'load-failed':
      return { ...state, load: 'failed' };
    case 'loaded':
      return { ...state, load: undefined, saveUnreadable: event.isUnreadable };
    case 'storage-tried':
      return state.notSaved === event.notSaved ? state : { ...state, notSaved: event.notSaved };
  }
}
