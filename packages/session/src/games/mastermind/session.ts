import type { Code, View } from '@games/core/mastermind';
import type { Setup } from '../../engine/state-holder';
import { advisingOf } from '../../hints/hint-state';
import { createHints, type Adviser } from '../../hints/hints';
import { createBoardSession } from '../../peg-board/session';
import type { Differences, MastermindSession, Names } from '../../peg-board/session';

/** What a session is given besides its game: the host's names, read at each use, and the solver. */
export type BoardOptions = { names?: () => Names; adviser?: Adviser };

const MASTERMIND: Differences = { can: { hold: true, suggest: true, afterwards: 'review' } };

/** Joins the peg board to the hints. */
export function createMastermindSession(
  setup: Setup<View, Code>,
  { names = () => [], adviser }: BoardOptions = {},
  differences = MASTERMIND,
): MastermindSession {
  return createBoardSession(setup, {
    ...differences,
    names,
    createHints: (holder) => createHints(holder, adviser),
    adviceOn: (board, view) => advisingOf(board, view)?.advice,
  });
}
