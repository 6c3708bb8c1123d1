import { checkPick, type Cell, type View } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import { runClock, type Timer } from '../clock';
import { createSession, type Session } from '../session';
import { isOver } from '../sources/source';
import type { Kind, Setup } from '../store';
import { AIMING, follow, phaseAfter, type Board } from './phase';

export type BugBusterSession = Session<View, Cell, Board> & {
  /** Does what a click on the cell does. */
  pick: (cell: Cell) => void;
  /** Does what a click beside the grid does. */
  pickOutside: () => void;
  /** Lights the cell briefly, and returns it. */
  showClick: (cell: Cell) => Cell;
  focusCell: (cell: Cell) => void;
  toggleOdds: () => void;
};

const LIGHT_MS = 300;
const HOP_MS = 600;

const kind: Kind<View, Cell, Board> = {
  check: checkPick,
  start: (view, last) => ({ phase: phaseAfter(0, view), oddsShown: !!last?.oddsShown }),
  follow,
  marksOf: ({ oddsShown }) => ({ oddsShown: oddsShown || undefined }),
  isShowingMove: ({ phase }) => phase.name === 'swatting',
};

const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;

export function createBugBusterSession(setup: Setup<View, Cell>): BugBusterSession {
  const session = createSession(kind, setup);
  const { edit, getState } = session;

  function putLightOut(): void {
    edit(({ lit, ...board }) =>
      board.phase.name === 'swatting' ? { ...board, phase: AIMING } : board,
    );
  }

  function timerNow(): Timer | undefined {
    const { lit, phase } = getState().board;
    if (lit) return { cause: lit, ms: LIGHT_MS, run: putLightOut };
    if (phase.name !== 'watching') return undefined;
    const still = prefersStillness();
    const hopsShown = still ? Infinity : phase.hopsShown + 1;
    const run = (): void =>
      edit((board, view) => ({ ...board, phase: phaseAfter(hopsShown, view) }));
    return { cause: phase, ms: still ? 0 : HOP_MS, run };
  }

  function isBusy(): boolean {
    const { board, pending, source } = getState();
    return (
      board.phase.name === 'swatting' ||
      pending.length > 0 ||
      !!source.waiting ||
      !!setup.isReadOnly?.()
    );
  }

  function showClick(cell: Cell): Cell {
    edit((board) => ({ ...board, lit: { ...cell } }));
    return cell;
  }

  return {
    ...session,
    showClick,
    open() {
      const close = session.open();
      const stopClock = runClock(session.subscribe, timerNow);
      return () => {
        stopClock();
        close();
      };
    },
    pick(cell) {
      const { source, board } = getState();
      const { view } = source;
      if (view.status === 'lost' && board.phase.name !== 'swatting' && sameCell(cell, view.bug))
        session.exit();
      if (!isBusy() && !isOver(view)) session.play(showClick(cell));
    },
    pickOutside() {
      if (!isBusy() && !isOver(getState().source.view)) session.refuse({ code: 'outside-grid' });
    },
    focusCell: (focused) => edit((board) => ({ ...board, focused })),
    toggleOdds: () => edit((board) => ({ ...board, oddsShown: !board.oddsShown })),
  };
}
