import { checkPick, type Cell, type View } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { Session } from '../../engine/session';
import type { Setup } from '../../engine/state-holder';
import { createGardenSession, type GardenActions } from '../../garden/garden';
import { AIMING, follow, phaseAfter, type Board, type Phase } from '../../garden/phase';

export type BugBusterSession = Session<View, Cell, Board<View>> & GardenActions;

/** A game opens with its watched hops, shown one by one. */
function openingPhase({ status, history, watched }: View): Phase<View> {
  return status === 'playing' && history.length === 0 ? phaseAfter(0, watched.length) : AIMING;
}

export function createBugBusterSession(setup: Setup<View, Cell>): BugBusterSession {
  const { session } = createGardenSession<View, never, Board<View>>(
    {
      check: checkPick,
      start: (view, last) => ({ phase: openingPhase(view), oddsShown: !!last?.oddsShown }),
      follow,
      marksOf: ({ oddsShown }) => ({ oddsShown: oddsShown || undefined }),
      countHops: ({ watched, history }) => watched.length + history.length,
    },
    setup,
  );
  return {
    ...session,
    pick(cell) {
      const { source, board } = session.getState();
      if (
        source.view.status === 'lost' &&
        board.phase.name === 'aiming' &&
        sameCell(cell, source.view.bug)
      )
        session.exit();
      else session.pick(cell);
    },
  };
}
