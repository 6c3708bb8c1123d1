import { checkGuess, checkUndo } from '@games/core/internal';
import { parseGuess, type Code, type View } from '@games/core/mastermind';
import { createSession, type Session } from '../session';
import { isOver } from '../sources/source';
import type { Note } from '../storage/envelope';
import type { Kind, Setup } from '../store';

export type Board = {
  /** The text in the entry field. */
  readonly draft: string;
  readonly notes: Readonly<Record<number, Note>>;
  /** The keypad marks symbols, and does not enter them. */
  readonly marking: boolean;
};

export type MastermindSession = Session<View, Code, Board> & {
  setDraft: (text: string) => void;
  /** Plays a guess as it was typed. */
  playText: (text: string) => void;
  cycleNote: (symbol: number) => void;
  toggleMarking: () => void;
};

const kind: Kind<View, Code, Board> = {
  check: checkGuess,
  checkUndo,
  start: () => ({ draft: '', notes: {}, marking: false }),
  follow(board, event) {
    if (event.type === 'accepted' && event.command.name === 'play')
      return { ...board, draft: '', marking: false };
    return event.type === 'restored' && event.marks
      ? { ...board, notes: event.marks.notes }
      : board;
  },
  marksOf: ({ notes }) => ({ notes }),
};

function withNextNote(notes: Board['notes'], symbol: number): Board['notes'] {
  const { [symbol]: note, ...others } = notes;
  return note === 'certain' ? others : { ...others, [symbol]: note ? 'certain' : 'ruled-out' };
}

export function createMastermindSession(setup: Setup<View, Code>): MastermindSession {
  const session = createSession(kind, setup);
  const { edit } = session;
  return {
    ...session,
    setDraft: (draft) => edit((board) => ({ ...board, draft })),
    playText(text) {
      const { view } = session.getState().source;
      const guess = parseGuess(text, view.rules);
      if (guess.ok) session.play(guess.value);
      else session.refuse(isOver(view) ? { code: 'game-over' } : guess.error);
    },
    cycleNote: (symbol) =>
      edit((board) => ({ ...board, notes: withNextNote(board.notes, symbol) })),
    toggleMarking: () => edit((board) => ({ ...board, marking: !board.marking })),
  };
}
