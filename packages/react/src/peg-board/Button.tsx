import { hasNotes } from '@games/session/peg-board';
import type { ReactElement } from 'react';
import { rowSection } from '../messages/sections/row';
import { layoutSection } from '../messages/sections/layout';
import type { AsChild } from '../primitives/Button';
import { lookFor, opening, useActionButton } from '../primitives/common-buttons';
import type { CommonAction, LookOf } from '../primitives/common-buttons';
import { oncePerTap } from '../primitives/double-tap';
import type { PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { rowButton } from './focus';
import { useMastermindState, type MastermindGame } from './game';
import { rowOf } from './row';

const BACKSPACE = 'M8 5h13v14H8l-6-7zm3.5 4 6 6m0-6-6 6';
const PENCIL = 'm4 20 1-4L17 4l3 3L8 19zM15 6l3 3';
const PIN = 'M8 3h8M10 3v7l-3 4h10l-3-4V3M12 14v7';
const BULB = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4';
const TICK = 'm5 12.5 4.5 4.5L19 7';
const GRID = 'M4 4h16v16H4zM12 4v16M4 12h16';
const CHART = 'M4 4v16h16M7 9l4 4 4 1 5 4';

type BoardAction =
  | 'submit'
  | 'delete'
  | 'notes'
  | 'end-notes'
  | 'notes-grid'
  | 'clear-notes'
  | 'hold'
  | 'hint'
  | 'undo'
  | 'review';

const isPlaying = ({ view, readOnly }: MastermindGame): boolean =>
  view.status === 'playing' && !readOnly;
const press = (game: MastermindGame, action: () => void): PropsOf<'button'> =>
  rowButton(
    game,
    oncePerTap(() => action()),
  );

const BUTTONS: Record<BoardAction, LookOf<MastermindGame>> = {
  submit: (game) =>
    isPlaying(game) && {
      props: { ...game.getSubmitProps(), 'data-primary': '' },
      label: game.messages.submit,
      spareIcon: TICK,
    },
  delete: (game) =>
    isPlaying(game) && {
      props: game.getDeleteProps(),
      label: game.messages.erase,
      icon: BACKSPACE,
      className: 'games-delete games-plain',
    },
  notes: (game) =>
    isPlaying(game) && {
      props: game.getMarkProps(),
      label: game.store.wording.texts(rowSection).notes,
      icon: PENCIL,
      isTool: true,
    },
  'end-notes': (game) =>
    isPlaying(game) &&
    game.marking && {
      props: { ...press(game, game.store.actions.toggleMarking), 'data-primary': '' },
      label: game.store.wording.texts(layoutSection).done,
      spareIcon: TICK,
    },
  'notes-grid': (game) =>
    isPlaying(game) && {
      props: {
        ...press(game, game.store.actions.toggleNotesGrid),
        'aria-expanded': !!game.board.notesOpen,
      },
      label: game.store.wording.texts(layoutSection).openGrid,
      icon: GRID,
      className: 'games-delete games-plain',
    },
  'clear-notes'(game) {
    const { board, store } = game;
    const { clearNotes, restoreNotes } = store.wording.texts(layoutSection);
    const clearOrRestore = (): void =>
      store.actions[store.getState().board.cleared ? 'restoreNotes' : 'clearNotes']();
    const isIdle = game.locked || (!board.cleared && !hasNotes(board));
    return (
      isPlaying(game) &&
      !game.confirmingGiveUp && {
        props: { ...press(game, clearOrRestore), 'aria-disabled': isIdle || undefined },
        label: board.cleared ? restoreNotes : clearNotes,
      }
    );
  },
  hold: (game) =>
    isPlaying(game) &&
    game.can.hold && {
      props: rowOf(game).getHoldProps(),
      label: rowOf(game).messages.hold,
      icon: PIN,
      isTool: true,
    },
  hint: (game) =>
    isPlaying(game) &&
    game.coach && {
      props: press(game, game.hint.open),
      label: game.store.wording.texts(layoutSection).askHint,
      icon: BULB,
      isTool: true,
    },
  undo: (game) =>
    game.canUndo &&
    !game.confirmingGiveUp && {
      props: game.getUndoProps(),
      label: game.messages.undo,
      className: 'games-quiet',
    },
  review: (game) =>
    game.view.status !== 'playing' &&
    game.view.history.length > 0 &&
    (game.coach || game.can.afterwards === 'walkthrough') && {
      props: opening('review', game),
      label: game.store.wording.texts(layoutSection).openReview,
      icon: CHART,
      isTool: true,
    },
};

type Own = AsChild & {
  /**
   * What it does, which is also its `data-action`. It is shown only while the game offers that.
   *
   * - `submit` plays the row.
   * - `delete` takes a symbol out of the row.
   * - `notes` switches the keys between entering symbols and marking them.
   * - `end-notes` goes back to entering symbols. It shows while the keys mark them.
   * - `notes-grid` opens or closes the grid of notes.
   * - `clear-notes` clears the notes, and then offers to bring them back.
   * - `hold` keeps a peg in its place for the next row. A lock has no holds.
   * - `hint` shows a hint. It needs `coach`.
   * - `undo` takes back the last guess. It needs `allowUndo`.
   * - `review` opens the coach's review, or a lock's solution, once the game is over.
   * - `help` opens or closes the rules.
   * - `offer-help` is the "New here?" button, which a new player sees until their first move.
   * - `give-up` asks whether to give up, and shows the button that confirms it. It needs
   *   `allowGiveUp`.
   * - `restart` starts another game, once this one is over.
   */
  action: BoardAction | CommonAction;
};

function ActionButton({ action, ...props }: PropsOf<'button'> & Own): ReactElement | null {
  return useActionButton(action, useMastermindState(lookFor(action, BUTTONS)), props);
}

/**
 * Any one of the game's buttons. It has our label unless it has children.
 * @example <MastermindButton action="submit" asChild><YourButton>Go</YourButton></MastermindButton>
 */
export const MastermindButton = /* @__PURE__ */ definePart<'button', Own>(
  'MastermindButton',
  ActionButton,
);
