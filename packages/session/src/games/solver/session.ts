import { MAX_TEXT_LENGTH } from '@games/core/internal';
import { formatCode, parseGuess } from '@games/core/mastermind';
import { createEngine, type Session } from '../../engine/session';
import type { BoardLogic, Setup } from '../../engine/state-holder';
import { checkMove, type Rows, type SheetMove, type SheetView } from './sheet';

/** The row being entered. With no `text` it holds the computer's guess; with an `index` it mends that row. */
export type Draft = {
  index?: number;
  text?: string;
  digits?: number;
  locations?: number;
  /** The rows that starting over took away, until the next is entered. */
  cleared?: Rows;
};

export type SolverSession = Session<SheetView, SheetMove, Draft> & {
  change: (change: Draft) => void;
  /** Enters the draft. `suggested` is the computer's guess, unless it is still being worked out. */
  submit: (suggested?: string) => void;
  /** Starts mending a row, or with no index stops. */
  mend: (index?: number) => void;
  remove: () => void;
  startOver: () => void;
  /** Takes starting over back. */
  bringBack: () => void;
};

const logic: BoardLogic<SheetView, SheetMove, Draft> = {
  check: checkMove,
  start: () => ({}),
  follow(draft, event, { history }) {
    if (event.type === 'accepted') return {};
    if (!('source' in event) || !event.marks || draft.index !== undefined) return draft;
    // A guess typed here outlasts a stored sheet that has none, until its row is answered.
    const isSameRow = event.source.view.history.length === history.length;
    return { ...draft, text: event.marks.draft ?? (isSameRow ? draft.text : undefined) };
  },
  marksOf: ({ index, text }) => ({
    draft: index === undefined ? text?.slice(0, MAX_TEXT_LENGTH) : undefined,
  }),
};

export function createSolverSession(setup: Setup<SheetView, SheetMove>): SolverSession {
  const { session, edit, refuse, dispatch, takesMoves } = createEngine(logic, setup);
  const { rules } = setup.source.view;
  const { getState } = session;
  return {
    ...session,
    change: (change) => edit((draft) => ({ ...draft, ...change })),
    submit(suggested) {
      const { board, source } = getState();
      const { text = suggested, digits, locations, index = source.view.history.length } = board;
      if (text === undefined || !takesMoves()) return;
      const guess = parseGuess(text, rules);
      if (!guess.ok) return refuse(guess.error);
      if (digits === undefined || locations === undefined) return refuse({ code: 'no-counts' });
      session.play({
        index,
        rows: [{ guess: guess.value, exact: locations, misplaced: digits - locations }],
      });
    },
    mend(index) {
      edit((_, { history }) => {
        const row = history[index ?? -1];
        if (!row) return {};
        return {
          index,
          text: formatCode(row.guess, rules),
          digits: row.exact + row.misplaced,
          locations: row.exact,
        };
      });
      dispatch({ type: 'error-mended' });
    },
    startOver() {
      const cleared = getState().source.view.history;
      session.restart();
      edit(() => ({ cleared }));
    },
    bringBack() {
      const { board, source } = getState();
      if (board.cleared && !source.view.history.length)
        session.play({ index: 0, rows: board.cleared });
    },
    remove() {
      const { index } = getState().board;
      if (index !== undefined) session.play({ index, rows: [] });
    },
  };
}
