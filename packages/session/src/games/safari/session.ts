import { checkMove, type Encounter, type Move, type Species, type View } from '@games/core/safari';
import { createGardenSession, type GardenActions } from '../../garden/garden';
import { AIMING, follow, type Board } from '../../garden/phase';
import type { Session } from '../../engine/session';
import type { SessionEvent } from '../../engine/state';
import { bugsMet, type Note } from '@games/core/internal';
import type { Setup } from '../../engine/state-holder';

export type SafariBoard = Board<View> & {
  /** The index of the finished bug on show. A bug stays until the player calls the next. */
  readonly bugInView?: number;
  /** The species that the player has crossed off for the present bug. */
  readonly notes: Readonly<Record<string, Note>>;
  /** Whether the coach is on, once the player has chosen. */
  readonly coached?: boolean;
  /** The species that the coach is drawing on the board, until the next move. */
  readonly tried?: Species;
};

export type SafariSession = Session<View, Move, SafariBoard> &
  GardenActions & {
    /** Shows a finished bug, or with no index the present one. */
    showBug: (index?: number) => void;
    crossOff: (species: Species) => void;
    setCoached: (coached: boolean) => void;
    /** Draws a species on the board, or if it is drawn takes it off. */
    trySpecies: (species: Species) => void;
    /** Watches another hop, or calls the next bug if the one on show is done with. */
    watch: () => void;
  };

export function encounterInView({ bugInView }: SafariBoard, view: View): Encounter | undefined {
  const bugs = bugsMet(view);
  return bugs[bugInView ?? (view.status === 'playing' ? bugs.length : bugs.length - 1)];
}

function followSafari(
  before: SafariBoard,
  event: SessionEvent<View, Move>,
  view: View,
): SafariBoard {
  const garden = follow(before, event, view);
  const board = garden === before ? before : { ...before, ...garden };
  if (event.type === 'sent') return { ...board, bugInView: undefined };
  if (!('source' in event)) return board;
  const { bugs, history } = event.source.view;
  const oneEnded = bugs.length > view.bugs.length;
  const notes = event.marks?.notes ?? (oneEnded ? {} : board.notes);
  const coached = event.marks?.coached ?? board.coached;
  if (history.length === view.history.length) return { ...board, notes, coached };
  return {
    ...board,
    notes,
    coached,
    tried: undefined,
    bugInView: oneEnded && event.type === 'moved' ? bugs.length - 1 : undefined,
  };
}

export function createSafariSession(setup: Setup<View, Move>): SafariSession {
  const { session, edit, takesMoves } = createGardenSession<View, 'watch', SafariBoard>(
    {
      check: checkMove,
      start: (_, last) => ({
        phase: AIMING,
        oddsShown: !!last?.oddsShown,
        coached: last?.coached,
        notes: {},
      }),
      follow: followSafari,
      marksOf: ({ oddsShown, notes, coached }) => ({
        notes,
        coached,
        oddsShown: oddsShown || undefined,
      }),
      countHops: (view, board) => (encounterInView(board, view) ?? view).hops.length,
    },
    setup,
  );

  function showBug(bugInView?: number): void {
    edit((board) =>
      board.phase.name === 'swatting' ? board : { ...board, bugInView, phase: AIMING },
    );
  }

  return {
    ...session,
    showBug,
    pick(cell) {
      const { board, source } = session.getState();
      if (source.view.status === 'playing' && encounterInView(board, source.view)) showBug();
      else session.pick(cell);
    },
    watch() {
      const { board, source } = session.getState();
      if (encounterInView(board, source.view)) showBug();
      else if (board.phase.name !== 'swatting' && takesMoves()) session.play('watch');
    },
    setCoached: (coached) => edit((board) => ({ ...board, coached, tried: undefined })),
    trySpecies: (species) =>
      edit((board) =>
        board.phase.name === 'swatting'
          ? board
          : { ...board, tried: board.tried === species ? undefined : species, phase: AIMING },
      ),
    crossOff: (species) =>
      edit((board) => {
        const { [species]: crossed, ...others } = board.notes;
        return { ...board, notes: crossed ? others : { ...others, [species]: 'ruled-out' } };
      }),
  };
}
