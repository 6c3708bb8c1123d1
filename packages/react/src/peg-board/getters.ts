// A handler may outlive the state that it was made in, so it asks the store for the present one.
import type { KeyboardEvent, SyntheticEvent } from 'react';
import { buttonGetter } from '../primitives/describe-game';
import { oncePerTap } from '../primitives/double-tap';
import { flag, hasShortcutKey, mergeProps, type PropsOf } from '../primitives/merge-props';
import { entryNear, focusEntry, rowButton } from './focus';
import type { BoardFields, Getters } from './game';
import { isNumbered } from './terms';

/** A field or an editor keeps its keys, and so does whatever a host has put in a portal. */
function isForSomeoneElse({ nativeEvent, currentTarget }: KeyboardEvent): boolean {
  const target = nativeEvent.composedPath()[0] as Element;
  const editors = 'input, textarea, select, [contenteditable]:not([contenteditable="false"])';
  return !!target.closest(`${editors}, fieldset:disabled`) || !currentTarget.contains(target);
}

export function createGetters(game: BoardFields, rootProps: PropsOf<'div'>): Getters {
  const { store, messages, notes, view, submit } = game;
  const { actions, wording } = store;
  const isEntered = (key: string): boolean =>
    key === 'Backspace' ||
    (key.length < 3 && wording.shape.spelling.read(key)[0]?.symbol !== undefined);

  /** A colour's key shows the digit that types it, so its name has both. */
  const keyName = (digit: number): string =>
    (wording.kind === 'colors' ? `${digit} ` : '') + wording.spell([digit]);

  /** A key on the keypad replaces what is selected in the input, as a typed one would. */
  function clearSelection(event: SyntheticEvent): boolean {
    const entry = entryNear(event);
    const [start, end] = [entry?.selectionStart ?? 0, entry?.selectionEnd ?? 0];
    if (start === end) return false;
    entry?.setSelectionRange(start, start);
    actions.clearSelection(start, end);
    return true;
  }

  function pressKey(digit: number, event: SyntheticEvent): void {
    if (store.getState().marking) return actions.cycleNote(digit);
    clearSelection(event);
    actions.put(digit);
  }

  function pressDelete(event: SyntheticEvent): void {
    if (!clearSelection(event)) actions.erase(entryNear(event)?.selectionEnd ?? undefined);
  }

  /** The input is read-only while it shows the guess that is being checked, so its keys are taken here. */
  function typeAhead(event: KeyboardEvent): void {
    if (!store.getState().typesAhead || hasShortcutKey(event)) return;
    if (event.key === 'Backspace') actions.eraseAhead();
    else if ([...event.key].length === 1) actions.typeAhead(event.key);
  }

  function typeAnywhere(event: KeyboardEvent): void {
    if (isForSomeoneElse(event) || hasShortcutKey(event)) return;
    const isOnRoot = event.target === event.currentTarget;
    if (isEntered(event.key)) {
      // Moving focus now lets the browser type the key into the field.
      focusEntry(event);
      typeAhead(event);
      // A host's shortcuts would take it for a key pressed outside any field.
      event.stopPropagation();
    } else if (event.key === 'Enter' && isOnRoot && store.getState().draft && !event.repeat)
      submit();
  }

  return {
    getRootProps: (props) => mergeProps<'div'>({ ...rootProps, onKeyDown: typeAnywhere }, props),
    getInputProps: (props) =>
      mergeProps<'input'>(
        {
          type: 'text',
          inputMode: isNumbered(wording.kind) ? 'numeric' : 'text',
          enterKeyHint: 'go',
          autoComplete: 'off',
          autoCorrect: 'off',
          spellCheck: false,
          dir: wording.dir,
          value: game.draft,
          readOnly: game.locked,
          'aria-label': messages.entry,
          'data-focus-target': flag(view.status === 'playing'),
          onChange: (event) => actions.setDraft(event.target.value),
          onPaste({ clipboardData }) {
            if (store.getState().typesAhead) actions.typeAhead(clipboardData.getData('text'));
          },
          onKeyDown(event) {
            typeAhead(event);
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // Enter would otherwise submit the host's form.
            event.preventDefault();
            if (!event.repeat) submit();
          },
        },
        props,
      ),
    getSubmitProps: (props) => mergeProps<'button'>(rowButton(game, oncePerTap(submit)), props),
    getKeyProps: (digit, props) =>
      mergeProps<'button'>(
        {
          ...rowButton(
            game,
            (event) => pressKey(digit, event),
            () => actions.typeAhead(` ${wording.shape.spelling.nameOf(digit)} `),
          ),
          'aria-label': messages.key(keyName(digit), notes[digit]),
          'data-digit': digit,
          'data-note': notes[digit],
        },
        props,
      ),
    getDeleteProps: (props) =>
      mergeProps<'button'>(
        { ...rowButton(game, pressDelete, actions.eraseAhead), 'aria-label': messages.erase },
        props,
      ),
    getMarkProps: (props) =>
      mergeProps<'button'>(
        { ...rowButton(game, oncePerTap(actions.toggleMarking)), 'aria-pressed': game.marking },
        props,
      ),
    getUndoProps: (props) =>
      mergeProps<'button'>(
        {
          ...rowButton(game, oncePerTap(actions.undo)),
          'aria-disabled': game.locked || !view.history.length || undefined,
        },
        props,
      ),
    getExitProps: buttonGetter(actions.exit),
  };
}
