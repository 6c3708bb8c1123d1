import type { Code } from '@games/core/mastermind';
import type { Note } from '@games/session';
import * as row from '@games/session/peg-board';
import type { ComponentProps, KeyboardEvent } from 'react';
import { rowSection, type RowMessages } from '../messages/sections/row';
import { oncePerTap } from '../primitives/double-tap';
import { flag, hasShortcutKey, mergeProps, type PropGetter } from '../primitives/merge-props';
import { rowButton } from './focus';
import type { MastermindGame } from './game';

/** Throughout, a `place` counts from 1. */
export type MastermindRow = {
  /** What is in each hole. A hole with `text` and no `symbol` holds something that the game does not know. */
  holes: readonly { place: number; symbol?: number; text?: string; held: boolean }[];
  /** Every hole has a symbol, and there are no more. */
  isFull: boolean;
  /** How many symbols were typed beyond the last hole. */
  overflow: number;
  /** The last change to the row, for a live region. */
  spoken: string;
  /** With `checkNotes`, how the row goes against the player's notes. */
  warning?: string;
  /** The strings for the row and its notes. */
  messages: RowMessages;
  /** Puts a symbol in a hole. */
  put: (symbol: number, place: number) => void;
  /** Swaps what is in two holes. */
  swap: (one: number, other: number) => void;
  /** Keeps a peg in its hole for the next row, or lets it go. */
  toggleHold: (place: number) => void;
  /** Fills the row, as with a past guess. */
  fill: (code: Code) => void;
  /** What the notes say of a symbol in one place. */
  noteAt: (symbol: number, place: number) => Note | undefined;
  /** Marks a symbol as ruled out of a place, then as certain there, then clears it. */
  cycleNoteAt: (symbol: number, place: number) => void;
  /** How to draw a symbol in one place, or with no place on its key. */
  markAt: (symbol: number, place?: number) => row.Mark | undefined;
  /** Clears every note. */
  clearNotes: () => void;
  /** Brings the cleared notes back. It is there until another note is made. */
  restoreNotes?: () => void;
  /** For a hole's button, which chooses it and takes a dragged peg. */
  getSlotProps: (place: number, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
  /** In place of the game's own: typing then follows the chosen hole. */
  getInputProps: PropGetter<'input'>;
  /** For the button that holds the chosen hole's peg. */
  getHoldProps: PropGetter<'button'>;
};

function describeClash(
  { note, symbol, place }: row.Clash,
  game: MastermindGame,
  messages: RowMessages,
): string {
  const name = game.spell([symbol]);
  if (!place) return messages.clashMissing(name);
  return (note === 'certain' ? messages.clashCertain : messages.clashRuledOut)(name, place);
}

/** The text before the caret that is new, unless something was replaced by it. */
function addedTo(before: string, after: string, caret: number): string | undefined {
  const start = caret - (after.length - before.length);
  const isAdded = start < caret && after.slice(0, start) + after.slice(caret) === before;
  return isAdded ? after.slice(start, caret) : undefined;
}

/** A handler may outlive the state that it was made in, so it asks the store for the present one. */
function describeRow(game: MastermindGame): MastermindRow {
  const { board, locked, checkNotes, store } = game;
  const { actions, wording } = store;
  const { shape, dir } = wording;
  const messages = wording.texts(rowSection);
  const cells = row.cellsOf(board.draft, shape);
  const active = Math.min(row.activeHole(board, shape), shape.length - 1);
  const holes = Array.from({ length: shape.length }, (_, hole) => {
    const { symbol, text } = cells[hole] ?? {};
    const isKnown = symbol !== undefined && game.digits.includes(symbol);
    return {
      place: hole + 1,
      text,
      symbol: isKnown ? symbol : undefined,
      held: hole in board.holds,
    };
  });
  const overflow = cells.slice(shape.length).filter(Boolean).length;
  const clash =
    checkNotes &&
    row.findClash(
      board,
      holes.map(({ symbol }) => symbol),
      game.digits,
    );
  const edit = (action: () => void): void => void (store.getState().locked || action());

  function nameOf(place: number): string {
    const { symbol, text, held } = holes[place - 1] ?? {};
    const name = symbol === undefined ? text : game.spell([symbol]);
    return name
      ? (held ? messages.heldSlot : messages.filledSlot)(place, name)
      : messages.emptySlot(place);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (
      store.getState().locked ||
      hasShortcutKey(event) ||
      event.shiftKey ||
      event.nativeEvent.isComposing ||
      selectionStart !== selectionEnd
    )
      return;
    const present = store.getState().board;
    const typed = row.cellsOf(present.draft, shape);
    const forward = dir === 'rtl' ? -1 : 1;
    const changes: Record<string, (() => void) | false> = {
      ArrowLeft: () => actions.moveCursor(-forward),
      ArrowRight: () => actions.moveCursor(forward),
      Home: () => actions.moveCursor(-Infinity),
      End: () => actions.moveCursor(Infinity),
      ArrowDown: () => actions.toggleHold(),
      Delete: typed.length <= shape.length && actions.emptyHole,
      Backspace: row.isPositional(present, typed) && (() => actions.erase()),
    };
    const change = changes[event.key];
    if (!change) return;
    event.preventDefault();
    change();
  }

  return {
    holes,
    messages,
    isFull: !overflow && holes.every(({ symbol }) => symbol !== undefined),
    overflow,
    spoken: board.touched === undefined ? '' : nameOf(board.touched + 1),
    warning: clash ? describeClash(clash, game, messages) : undefined,
    put: (symbol, place) => edit(() => actions.put(symbol, place - 1)),
    swap: (one, other) => edit(() => actions.swap(one - 1, other - 1)),
    toggleHold: (place) => edit(() => actions.toggleHold(place - 1)),
    fill: (code) => edit(() => actions.fill(code)),
    noteAt: (symbol, place) => row.noteAt(board, symbol, place),
    cycleNoteAt: actions.cycleNoteAt,
    markAt: (symbol, place) => row.markAt(board, symbol, place),
    clearNotes: actions.clearNotes,
    restoreNotes: board.cleared && actions.restoreNotes,
    getSlotProps: (place, props) =>
      mergeProps<'button'>(
        {
          ...rowButton(game, () => actions.chooseHole(place - 1)),
          // The input is the row's one tab stop, and its arrow keys reach each hole.
          tabIndex: -1,
          'aria-label': nameOf(place),
          'aria-current': active === place - 1 || undefined,
          'data-slot': place,
          'data-active': flag(active === place - 1 && !locked),
          'data-held': flag(holes[place - 1]?.held),
          'data-conflict': flag(clash && clash.place === place),
        },
        props,
      ),
    getInputProps: (props) =>
      mergeProps<'input'>(
        {
          ...game.getInputProps({ onKeyDown }),
          'aria-description': messages.entryHelp,
          onChange({ target: { value, selectionEnd }, nativeEvent }) {
            const caret = selectionEnd ?? value.length;
            // Text that is still being composed must stay where the browser put it.
            const isFinal = /^insert(Text|From)/.test((nativeEvent as InputEvent).inputType);
            const added = isFinal ? addedTo(store.getState().draft, value, caret) : undefined;
            edit(() => actions.type(value, caret, added));
          },
        },
        props,
      ),
    getHoldProps(props) {
      const hole = row.holeToHold(board, shape);
      return mergeProps<'button'>(
        {
          ...rowButton(
            game,
            oncePerTap(() => actions.toggleHold()),
          ),
          title: messages.holdHelp,
          'aria-pressed': hole !== undefined && hole in board.holds,
          'aria-disabled': locked || hole === undefined || undefined,
        },
        props,
      );
    },
  };
}

const rows = /* @__PURE__ */ new WeakMap<MastermindGame, MastermindRow>();

/** It is made once for each state, however many parts ask. */
export function rowOf(game: MastermindGame): MastermindRow {
  const made = rows.get(game) ?? describeRow(game);
  rows.set(game, made);
  return made;
}
