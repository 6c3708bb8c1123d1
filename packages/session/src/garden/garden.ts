import type { Cell } from '@games/core/bug-buster';
import { runClock, type Timer } from '../engine/clock';
import { createEngine, type Engine, type Session } from '../engine/session';
import { isOver, type AnyView } from '../engine/sources/source';
import type { BoardLogic, Setup } from '../engine/state-holder';
import { AIMING, phaseAfter, type Board } from './phase';

/** What a player can do to the garden, in any game that is played on it. */
export type GardenActions = {
  /** Does what a click on the cell does. */
  pick: (cell: Cell) => void;
  /** Does what a click beside the grid does. */
  pickOutside: () => void;
  /** Lights the cell briefly, and returns it. */
  showClick: (cell: Cell) => Cell;
  focusCell: (cell: Cell) => void;
  toggleOdds: () => void;
  /** Shows the garden as it was after this many hops. It costs nothing. */
  showHop: (hops: number) => void;
  /** Plays the trail again from its start. */
  replay: () => void;
};

type GardenLogic<View, Move, Own> = Omit<BoardLogic<View, Move, Own>, 'isShowingMove'> & {
  /** How many hops the trail on show has. */
  countHops: (view: View, board: Own) => number;
};

const LIGHT_MS = 300;
const HOP_MS = 600;

const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;

export function createGardenSession<View extends AnyView, OtherMove, Own extends Board<View>>(
  logic: GardenLogic<View, Cell | OtherMove, Own>,
  setup: Setup<View, Cell | OtherMove>,
): Pick<Engine<View, Cell | OtherMove, Own>, 'edit' | 'takesMoves'> & {
  session: Session<View, Cell | OtherMove, Own> & GardenActions;
} {
  const { session, edit, refuse, dispatch, takesMoves } = createEngine(
    { ...logic, isShowingMove: ({ phase }) => phase.name === 'swatting' },
    setup,
  );
  const { getState } = session;

  function putLightOut(): void {
    edit((board) => ({
      ...board,
      lit: undefined,
      phase: board.phase.name === 'swatting' ? AIMING : board.phase,
    }));
  }

  function show(hopsShown: number, paused?: boolean): void {
    edit((board, view) =>
      board.phase.name === 'swatting'
        ? board
        : {
            ...board,
            phase: phaseAfter(Math.max(0, hopsShown), logic.countHops(view, board), paused),
          },
    );
  }

  function timerNow(): Timer | undefined {
    const { lit, phase } = getState().board;
    if (lit) return { cause: lit, ms: LIGHT_MS, run: putLightOut };
    if (phase.name !== 'watching' || phase.paused) return undefined;
    const still = prefersStillness();
    return {
      cause: phase,
      ms: still ? 0 : HOP_MS,
      run: () => show(still ? Infinity : phase.hopsShown + 1),
    };
  }

  function takesPicks(): boolean {
    const { board, source } = getState();
    return board.phase.name !== 'swatting' && !isOver(source.view) && takesMoves();
  }

  function showClick(cell: Cell): Cell {
    edit((board) => ({ ...board, lit: { ...cell } }));
    return cell;
  }

  const garden: Session<View, Cell | OtherMove, Own> & GardenActions = {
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
      // Nobody can aim at a position that is not on show.
      if (getState().board.phase.name === 'watching') show(Infinity);
      else if (takesPicks()) {
        // A sheet would hide a refusal.
        session.showPanel();
        session.play(showClick(cell));
      }
    },
    pickOutside() {
      if (!takesPicks()) return;
      if (getState().panel) session.showPanel();
      else refuse({ code: 'outside-grid' });
    },
    focusCell: (focused) => edit((board) => ({ ...board, focused })),
    toggleOdds: () => edit((board) => ({ ...board, oddsShown: !board.oddsShown })),
    showHop(hops) {
      // A refusal would hide the hop's sentence.
      if (getState().error) dispatch({ type: 'error-mended' });
      show(hops, true);
    },
    replay: () => show(0),
  };
  return { session: garden, edit, takesMoves };
}
