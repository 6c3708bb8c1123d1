import type { Result } from '@games/core';
import {
  checkCode,
  checkGuess,
  checkUndo,
  createSpelling,
  fail,
  parseSymbols,
} from '@games/core/internal';
import type { Code, Rules, View } from '@games/core/mastermind';
import { dequal } from 'dequal/lite';
import { createSession, type Session } from '../session';
import { isOver } from '../sources/source';
import type { Kind, Setup } from '../store';
import type { Board } from './board';
import { withNextNote } from './notes';
import { cellsOf, layHolds, type RowEdit, type RowShape } from './row';

export type MastermindSession = Session<View, Code, Board> & {
  editRow: (change: RowEdit) => void;
  /** Plays a guess as it was typed. */
  playText: (text: string) => void;
  /** Plays the draft. With `confirmRepeats`, a guess that was played before takes a second call. */
  submit: (confirmRepeats?: boolean) => void;
  cycleNote: (symbol: number) => void;
  toggleMarking: () => void;
};

/** A host's own names for the symbols, from the lowest up. */
export type Names = readonly (string | undefined)[];

export function shapeOf(rules: Rules, names: Names): RowShape {
  return { spelling: createSpelling(rules, names), length: rules.length };
}

type Check = Kind<View, Code, Board>['check'];

function kindWith(shapeFor: (view: View) => RowShape, check: Check): Kind<View, Code, Board> {
  const unlessEmpty = <Marks extends object>(marks: Marks): Marks | undefined =>
    Object.keys(marks).length ? marks : undefined;
  return {
    check,
    checkUndo,
    start: () => ({ draft: '', holds: {}, notes: {}, placeNotes: {} }),
    follow(board, event, view) {
      if (event.type === 'accepted' && event.command.name === 'play') {
        return layHolds(
          { ...board, draft: '', cursor: undefined, touched: undefined, marking: false },
          shapeFor(view),
        );
      }
      if (!('source' in event)) return board;
      const { notes, placeNotes = {}, holds = {}, coaching } = event.marks ?? board;
      // A hint was about the position that has just been taken back.
      const kept = event.type === 'undone' ? coaching && { told: coaching.told } : coaching;
      return layHolds(
        { ...board, notes, placeNotes, holds, coaching: kept, repeats: undefined },
        shapeFor(event.source.view),
      );
    },
    marksOf: ({ notes, placeNotes, holds, coaching }) => ({
      notes,
      coaching,
      placeNotes: unlessEmpty(placeNotes),
      holds: unlessEmpty(holds),
    }),
  };
}

export function createMastermindSession(
  setup: Setup<View, Code>,
  names: () => Names = () => [],
  check: Check = checkGuess,
): MastermindSession {
  const shapeFor = (view: View): RowShape => shapeOf(view.rules, names());
  const session = createSession(kindWith(shapeFor, check), setup);
  const { edit, getState } = session;

  /** Empty holes count for nothing, so a row with gaps has too few symbols. */
  function read(text: string): Result<Code> {
    const { view } = getState().source;
    if (isOver(view)) return fail({ code: 'game-over' });
    const shape = shapeFor(view);
    const cells = cellsOf(text, shape);
    const gapless = cells.includes(undefined)
      ? cells.map((cell) => cell?.text ?? '').join(' ')
      : text;
    const symbols = parseSymbols(gapless, shape.spelling);
    return symbols.ok ? checkCode(symbols.value, view.rules, 'guess') : symbols;
  }

  function playText(text: string): void {
    const guess = read(text);
    if (guess.ok) session.play(guess.value);
    else session.refuse(guess.error);
  }

  function editRow(change: RowEdit): void {
    const before = getState().board.draft;
    edit((board, view) => change(board, shapeFor(view)));
    const { error, board, source } = getState();
    if (!error || board.draft === before) return;
    const guess = read(board.draft);
    // A broken clue is needed until a whole row fits it. Any other refusal goes as soon as it is untrue.
    const stillHolds =
      'clue' in error
        ? !guess.ok || !check(source.view, guess.value).ok
        : !guess.ok && dequal(guess.error, error);
    if (!stillHolds) session.dispatch({ type: 'error-mended' });
  }

  return {
    ...session,
    editRow,
    playText,
    submit(confirmRepeats) {
      const { board, source } = getState();
      const guess = read(board.draft);
      const turn = guess.ok
        ? source.view.history.findIndex((played) => dequal(played.guess, guess.value)) + 1
        : 0;
      const asks = confirmRepeats && turn > 0 && !board.repeats && !source.view.rules.hardMode;
      if (asks) edit((present) => ({ ...present, repeats: turn }));
      else playText(board.draft);
    },
    cycleNote: (symbol) =>
      edit((board) => ({ ...board, notes: withNextNote(board.notes, symbol) })),
    toggleMarking: () => edit((board) => ({ ...board, marking: !board.marking })),
  };
}
