// How Mastermind's board follows the session, and what of it is stored.
import { checkGuess, checkUndo, MAX_TEXT_LENGTH, type Marks } from '@games/core/internal';
import type { Code, View } from '@games/core/mastermind';
import { dequal } from 'dequal/lite';
import { withHintClosed } from '../engine/hint-memory';
import type { BoardLogic } from '../engine/state-holder';
import type { Board } from './board';
import { enter, fillWith, layHolds, type RowShape } from './row';

const unlessEmpty = <Held extends object>(marks: Held): Held | undefined =>
  Object.keys(marks).length ? marks : undefined;

/** A row typed here outlasts a stored game that has none, such as one from an older tab. */
function withStoredDraft(board: Board, { draft }: Marks): Board {
  if (draft === board.draft || (!draft && !board.isDraftRestored)) return board;
  return {
    ...board,
    draft: draft ?? '',
    isDraftRestored: true,
    cursor: undefined,
    touched: undefined,
  };
}

export function pegBoardLogic(shapeFor: (view: View) => RowShape): BoardLogic<View, Code, Board> {
  return {
    check: checkGuess,
    checkUndo,
    start: (_, last) => ({
      draft: '',
      holds: {},
      notes: {},
      placeNotes: {},
      notesOpen: last?.notesOpen,
    }),
    follow(before, event, view) {
      // The refusal needs the hint's place.
      if (event.type === 'refused') return withHintClosed(before);
      // A wrong answer stays in the row, to be mended.
      if (event.type === 'accepted' && event.command.name === 'play' && !event.isWrong) {
        const emptied = layHolds(
          {
            ...before,
            draft: '',
            ahead: undefined,
            cursor: undefined,
            touched: undefined,
            marking: false,
            advising: undefined,
          },
          shapeFor(view),
        );
        return enter(before.ahead ?? '')(emptied, shapeFor(view));
      }
      if (!('source' in event)) return before;
      const board = event.marks ? withStoredDraft(before, event.marks) : before;
      const { notes, placeNotes = {}, holds = {}, coaching } = event.marks ?? board;
      // A hint was about the position that has just been taken back.
      const kept = event.type === 'undone' ? coaching && { told: coaching.told } : coaching;
      const advising = dequal(kept, board.coaching) ? board.advising : undefined;
      const shape = shapeFor(event.source.view);
      const next = layHolds(
        { ...board, notes, placeNotes, holds, coaching: kept, advising, repeats: undefined },
        shape,
      );
      const undone = event.type === 'undone' && view.history[event.source.view.history.length];
      return undone ? fillWith(undone.guess)(next, shape) : next;
    },
    marksOf: ({ draft, notes, placeNotes, holds, coaching }) => ({
      draft: draft.slice(0, MAX_TEXT_LENGTH) || undefined,
      notes,
      coaching,
      placeNotes: unlessEmpty(placeNotes),
      holds: unlessEmpty(holds),
    }),
  };
}
