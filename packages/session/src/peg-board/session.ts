import type { Result } from '@games/core';
import { checkCode, createSpelling, fail, parseSymbols, type Advice } from '@games/core/internal';
import type { Code, Rules, View } from '@games/core/mastermind';
import { dequal } from 'dequal/lite';
import { withHintClosed, type HintActions, type HintHolder } from '../engine/hint-memory';
import { createEngine, type Session } from '../engine/session';
import { isOver } from '../engine/sources/source';
import type { BoardLogic, Setup } from '../engine/state-holder';
import type { Board, Overlay } from './board';
import * as holes from './holes';
import { pegBoardLogic } from './board-logic';
import { hasNotes, withNextPlaceNote, withNextSymbolNote } from './notes';
import * as row from './row';
import type { RowEdit, RowShape } from './row';

/** What a game on Mastermind's board can do, so that its parts need not know which game it is. */
type Abilities = {
  /** Pegs can be held for the next row. */
  readonly hold: boolean;
  /** The coach counts the codes left, and suggests guesses. */
  readonly suggest: boolean;
  /** What is offered once the game is over. */
  readonly afterwards: 'review' | 'walkthrough' | 'none';
};

/** Throughout, a `hole` counts from 0 and a `place` from 1. */
export type MastermindSession = Session<View, Code, Board> & {
  can: Abilities;
  /** Plays a guess as it was typed. */
  playText: (text: string) => void;
  /** Plays the draft. With `confirmRepeats`, a guess that was played before takes a second call. */
  submit: (confirmRepeats?: boolean) => void;
  setDraft: (text: string) => void;
  /** The input's text has changed. `added` is what was just typed or pasted, if that is all that changed. */
  type: (text: string, caret: number, added?: string) => void;
  /** Keeps text for the next row, while this one is being checked. */
  typeAhead: (text: string) => void;
  /** Takes back the last symbol that was typed ahead. */
  eraseAhead: () => void;
  /** Puts a symbol in a hole, or else at the cursor. */
  put: (symbol: number, hole?: number) => void;
  erase: (caret?: number) => void;
  emptyHole: () => void;
  /** Empties what is selected in the input. */
  clearSelection: (start: number, end: number) => void;
  /** Copies a code into the row, around the pegs that are held. */
  fill: (code: Code) => void;
  swap: (one: number, other: number) => void;
  chooseHole: (hole: number) => void;
  moveCursor: (by: number) => void;
  toggleHold: (hole?: number) => void;
  cycleNote: (symbol: number) => void;
  cycleNoteAt: (symbol: number, place: number) => void;
  clearNotes: () => void;
  /** Takes `clearNotes` back. */
  restoreNotes: () => void;
  toggleMarking: () => void;
  toggleNotesGrid: () => void;
  /** Draws the coach's marks on the board, or with none takes them off. */
  showOverlay: (overlay?: Overlay) => void;
  hints: HintActions;
  noteHint: HintActions['note'];
  /** Puts the hint's guess in the row, whatever is held. */
  takeSuggestion: () => void;
};

/** A host's own names for the symbols, from the lowest up. */
export type Names = readonly (string | undefined)[];

/** How a game on this board differs from the others. */
export type Differences = { can: Abilities } & Pick<
  BoardLogic<View, Code, Board>,
  'checkUndo' | 'whyWrong'
>;

type BoardGame = Differences & {
  names: () => Names;
  createHints: (holder: HintHolder<View>) => HintActions;
  /** What the solver has said of this position. */
  adviceOn: (board: Board, view: View) => Advice | undefined;
};

export function shapeOf(rules: Rules, names: Names): RowShape {
  return { spelling: createSpelling(rules, names), length: rules.length };
}

export function createBoardSession(
  setup: Setup<View, Code>,
  { can, names, createHints, adviceOn, ...differences }: BoardGame,
): MastermindSession {
  const shapeFor = (view: View): RowShape => shapeOf(view.rules, names());
  const logic = { ...pegBoardLogic(shapeFor), ...differences };
  const { session, act, edit, dispatch, takesMoves, playWhenRead } = createEngine(logic, setup);
  const { getState } = session;

  /** A row with an empty hole has too few symbols: those past the last hole never move up to fill it. */
  function read(text: string): Result<Code> {
    const { view } = getState().source;
    if (isOver(view)) return fail({ code: 'game-over' });
    const shape = shapeFor(view);
    const cells = row.cellsOf(text, shape);
    const inHoles = cells.slice(0, shape.length);
    const counted = inHoles.includes(undefined) ? inHoles : cells;
    const gapless = cells.includes(undefined)
      ? counted.map((cell) => cell?.text ?? '').join(' ')
      : text;
    const symbols = parseSymbols(gapless, shape.spelling);
    return symbols.ok ? checkCode(symbols.value, view.rules, 'guess') : symbols;
  }

  const playText = (text: string): void => playWhenRead(() => read(text));

  /** A broken clue is needed until a whole row fits it. Any other refusal goes as soon as it is untrue. */
  function stillHolds(error: object): boolean {
    const { board, source } = getState();
    const guess = read(board.draft);
    if (!('clue' in error)) return !guess.ok && dequal(guess.error, error);
    const { view } = source;
    return !guess.ok || !logic.check(view, guess.value).ok || !!logic.whyWrong?.(view, guess.value);
  }

  const editRow = (change: RowEdit): void =>
    act(({ board: { draft } }) => {
      edit((board, view) => change(board, shapeFor(view)));
      const { error, board, panel } = getState();
      // The rules may be covering the row.
      if (panel === 'help') session.showPanel();
      if (error && board.draft !== draft && !stillHolds(error)) dispatch({ type: 'error-mended' });
    });

  const hints = createHints({
    read: () => ({ ...getState().board, view: getState().source.view }),
    change: (change, spent) =>
      act(() => {
        edit((board) => {
          const next = { ...board, ...change(board) };
          return next.notes === board.notes ? next : { ...next, cleared: undefined };
        });
        if (spent) dispatch({ type: 'hint-counted', ...spent });
      }),
    makeRoom() {
      if (isOver(getState().source.view)) return;
      session.showPanel();
      dispatch({ type: 'error-mended' });
    },
  });
  // A hint that was open in a stored game is asked for again.
  session.subscribe(() => hints.resume());

  return {
    ...session,
    can,
    hints,
    playText,
    submit(confirmRepeats) {
      if (!takesMoves()) return;
      const { board, source } = getState();
      const guess = read(board.draft);
      const turn = guess.ok
        ? source.view.history.findIndex((played) => dequal(played.guess, guess.value)) + 1
        : 0;
      const asks = confirmRepeats && turn > 0 && !board.repeats && !source.view.rules.hardMode;
      if (asks) edit((present) => ({ ...present, repeats: turn }));
      else playText(board.draft);
    },
    setDraft: (text) => editRow((board, shape) => row.withDraft(board, shape, text)),
    type: (text, caret, added) => editRow(holes.typed(text, caret, added)),
    typeAhead: (text) => edit((board) => ({ ...board, ahead: (board.ahead ?? '') + text })),
    eraseAhead: () =>
      edit(({ ahead = '', ...board }, view) => {
        const last = shapeFor(view).spelling.read(ahead).at(-1);
        return { ...board, ahead: ahead.slice(0, last?.start ?? 0) };
      }),
    put: (symbol, hole) => editRow(row.place(symbol, hole)),
    erase: (caret) => editRow(row.erase(caret)),
    emptyHole: () => editRow(holes.emptyActiveHole),
    clearSelection: (start, end) => editRow(row.clearBetween(start, end)),
    fill: (code) => editRow(row.copyOf(code)),
    swap: (one, other) => editRow(holes.swap(one, other)),
    chooseHole: (hole) => editRow(holes.choose(hole, can.hold)),
    moveCursor: (by) => editRow(holes.moveCursor(by)),
    toggleHold: (hole) => void (can.hold && editRow(holes.toggleHold(hole))),
    cycleNote: (symbol) => edit((board) => withNextSymbolNote(board, symbol)),
    cycleNoteAt: (symbol, place) => edit((board) => withNextPlaceNote(board, symbol, place)),
    clearNotes: () =>
      edit((board) => {
        const cleared = { notes: board.notes, placeNotes: board.placeNotes };
        return hasNotes(board)
          ? { ...board, notes: {}, placeNotes: {}, noted: undefined, cleared }
          : board;
      }),
    restoreNotes: () => edit((board) => ({ ...board, ...board.cleared, cleared: undefined })),
    noteHint: hints.note,
    takeSuggestion() {
      const { board, source } = getState();
      const suggestion = adviceOn(board, source.view)?.suggestion;
      if (suggestion)
        editRow((present, shape) => row.fillWith(suggestion.guess)(withHintClosed(present), shape));
    },
    showOverlay: (overlay) =>
      edit((board) => (board.overlay === overlay ? board : { ...board, overlay })),
    toggleMarking: () => edit((board) => ({ ...board, marking: !board.marking })),
    toggleNotesGrid: () => edit((board) => ({ ...board, notesOpen: !board.notesOpen })),
  };
}
