import type { GameError } from '@games/core';
import { symbolsOf } from '@games/core/internal';
import type { Code, Turn, View } from '@games/core/mastermind';
import type { State } from '@games/session';
import { hintStateOf } from '@games/session/hints';
import { cellsOf, type Board, type MastermindSession } from '@games/session/peg-board';
import { createElement, Fragment, type ReactNode } from 'react';
import { describeGame, offersOf, rootAttributes, type Offers } from '../primitives/describe-game';
import type { FocusKeeper } from '../primitives/focus-keeper';
import { useGame } from '../primitives/game-store';
import { isControlled } from '../primitives/host-link';
import { useActions } from '../primitives/use-actions';
import type { Played } from '../primitives/use-session';
import type { BoardFields, MastermindGame, MastermindStore } from './game';
import { createGetters } from './getters';
import type { MastermindActions, MastermindOptions } from './options';
import type { Wording } from './wording';

/** What a kind of game says for itself. It must stay the same from render to render. */
export type Sentences = {
  instructions: string;
  progress: (view: View) => string;
  describeError: (error: GameError) => string;
};

/** `id` is the game's `data-game`. */
type Identity = { id: string; wording: Wording; sentences: Sentences };

type Inputs = Identity &
  Offers &
  Pick<MastermindOptions, 'checkNotes' | 'confirmRepeats' | 'trickster'> & {
    allowUndo: boolean;
    actions: MastermindActions;
    focus: FocusKeeper;
  };

/** A line breaks between sentences where it can. */
function linesOf(text: string, draw = (sentence: string): ReactNode => sentence): ReactNode[] {
  return text
    .split(/(?<=[.!])( )/)
    .map((piece) =>
      piece === ' ' ? piece : createElement('span', { className: 'games-sentence' }, draw(piece)),
    );
}

/** The last result and what follows from it are styled apart. */
function drawMessage(message: string, view: View, wording: Wording, error?: GameError): ReactNode {
  const last = view.history.at(-1);
  const result = last && message.startsWith(wording.clue(last)) ? wording.clue(last) : '';
  const pegs = [view.secret, (error as { clue?: Turn } | undefined)?.clue?.guess];
  const rest = message.slice(result.length).trimStart();
  const lines = linesOf(rest, (text) => wording.withPegs(text, pegs));
  const outlook = createElement('span', null, ...lines);
  if (!result) return outlook;
  const lead = createElement('span', { className: 'games-result' }, ...linesOf(result));
  return createElement(Fragment, null, lead, ' ', outlook);
}

function describeBoard(
  state: State<View, Code, Board>,
  inputs: Inputs,
  store: MastermindStore,
): MastermindGame {
  const { board, source } = state;
  const { view } = source;
  const { rules } = view;
  const { wording, sentences } = inputs;
  const { actions } = store;
  const common = describeGame({
    store,
    state,
    view,
    offers: inputs,
    messages: wording.messages,
    progress: board.repeats ? wording.messages.askRepeat(board.repeats) : sentences.progress(view),
    describeError: sentences.describeError,
    draw: (message) => drawMessage(message, view, wording, state.error),
  });
  const playing = view.status === 'playing';
  const takesMoves = playing && !common.readOnly && !common.waiting;
  const { open, close, next, back, another, suggest } = actions.hints;
  const hint = hintStateOf(board, view);
  const inTray = hint.isOpen ? 'hint' : board.marking && 'notes';
  const topPanel = common.panel ?? ((playing && inTray) || undefined);
  const closers = { hint: close, notes: actions.toggleMarking };

  const fields: BoardFields = {
    ...common,
    ...inputs.actions,
    store,
    board,
    can: actions.can,
    locked: common.pending || !takesMoves,
    typesAhead:
      common.pending &&
      takesMoves &&
      !board.marking &&
      state.pending.every((name) => name === 'play'),
    topPanel,
    dismiss: topPanel === 'hint' || topPanel === 'notes' ? closers[topPanel] : common.dismiss,
    hint: {
      ...hint,
      ...{ open, close, next, back, another, suggest },
      note: actions.noteHint,
      fill: actions.takeSuggestion,
    },
    hints: {
      ...common.hints,
      machine: { actions: actions.hints, state: board, trickster: inputs.trickster },
    },
    checkNotes: !!inputs.checkNotes,
    canUndo: inputs.allowUndo && takesMoves,
    draft: board.draft,
    draftDigits: cellsOf(board.draft, wording.shape).flatMap((cell) => cell?.symbol ?? []),
    setDraft: actions.setDraft,
    submit: () => actions.submit(inputs.confirmRepeats),
    display: wording.display,
    notes: board.notes,
    cycleNote: actions.cycleNote,
    marking: !!board.marking,
    instructions: sentences.instructions,
    digits: symbolsOf(rules),
    renderSymbol: wording.content,
    spell: wording.spell,
    describeClue: wording.clue,
  };
  const rootProps = {
    ...inputs.focus.rootProps,
    ...rootAttributes(common),
    'data-game': inputs.id,
    'data-display': fields.display,
  };
  return { ...fields, ...createGetters(fields, rootProps) };
}

/** A session on the peg board, as the hook's fields. */
export function useBoardGame(
  played: Played<View, Code, Board, MastermindSession>,
  options: MastermindOptions,
  identity: Identity,
): MastermindGame {
  const { session, focus } = played;
  const { giveUp, end, retry, restart, undo } = session;
  const play = (guess: Code | string): void =>
    typeof guess === 'string' ? session.playText(guess) : session.play(guess);
  const actions = useActions({ play, giveUp, end, retry, restart, undo }, options.actionsRef);
  const { checkNotes, confirmRepeats, trickster } = options;
  const allowUndo = !!options.allowUndo && (!isControlled(options) || !!options.onUndo);
  const own = { actions, focus, checkNotes, confirmRepeats, trickster, allowUndo };
  return useGame(played, { ...identity, ...offersOf(options), ...own }, describeBoard);
}
