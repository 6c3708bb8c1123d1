import { cellsOf } from '@games/session/peg-board';
import type { ComponentProps, SyntheticEvent } from 'react';
import {
  flag,
  hasShortcutKey,
  mergeProps,
  type PropGetter,
  type PropsOf,
} from '../primitives/merge-props';
import { spendsOnce } from '../primitives/spends-once';
import { entryNear, focusEntry } from './focus';
import type { Inner } from '../mastermind/inner';

export type Getters = {
  /** For the element around the whole game. Typing anywhere inside it goes to the draft. */
  getRootProps: PropGetter<'div'>;
  /** For the text field that holds the draft. */
  getInputProps: PropGetter<'input'>;
  /** For the button that plays the draft. */
  getSubmitProps: PropGetter<'button'>;
  /** For a digit's key, which enters it or, while `marking`, notes it. */
  getKeyProps: (digit: number, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
  /** For the button that deletes a digit. */
  getDeleteProps: PropGetter<'button'>;
  /** For the button that turns `marking` on and off. */
  getMarkProps: PropGetter<'button'>;
  /** For the button that takes back a guess. */
  getUndoProps: PropGetter<'button'>;
  /** For the "no" to playing again. */
  getExitProps: PropGetter<'button'>;
};

type Extra = {
  rootProps: PropsOf<'div'>;
  playing: boolean;
  hasGuesses: boolean;
  setDraft: (text: string) => void;
  submit: () => void;
};

export function createGetters(
  { session, board, wording, locked, button }: Inner,
  { rootProps, playing, hasGuesses, setDraft, submit }: Extra,
): Getters {
  const { messages, shape } = wording;
  const { draft, notes, marking } = board;
  const isFull = cellsOf(draft, shape).filter(Boolean).length >= shape.length;
  const isEntered = (key: string): boolean =>
    key === 'Backspace' || (key.length < 3 && shape.spelling.read(key)[0]?.symbol !== undefined);

  /** A key on the keypad replaces what is selected in the input, as a typed one would. */
  function clearSelection(event: SyntheticEvent): boolean {
    const entry = entryNear(event);
    const [start, end] = [entry?.selectionStart ?? 0, entry?.selectionEnd ?? 0];
    if (start === end) return false;
    entry?.setSelectionRange(start, start);
    session.clearSelection(start, end);
    return true;
  }

  function pressKey(digit: number, event: SyntheticEvent): void {
    if (marking) return session.cycleNote(digit);
    clearSelection(event);
    session.put(digit);
  }

  function pressDelete(event: SyntheticEvent): void {
    if (!clearSelection(event)) session.erase(entryNear(event)?.selectionEnd ?? undefined);
  }

  return {
    getRootProps: (props) =>
      mergeProps<'div'>(
        {
          ...rootProps,
          onKeyDown(event) {
            const inField = (event.target as Element).matches('input,textarea,select');
            if (inField || hasShortcutKey(event)) return;
            if (isEntered(event.key)) {
              // Moving focus now lets the browser type the key into the field.
              focusEntry(event);
              // A host's shortcuts would take it for a key pressed outside any field.
              event.stopPropagation();
            } else if (
              event.key === 'Enter' &&
              event.target === event.currentTarget &&
              draft &&
              !event.repeat
            )
              submit();
          },
        },
        props,
      ),
    getInputProps: (props) =>
      mergeProps<'input'>(
        {
          type: 'text',
          inputMode: wording.kind === 'digits' ? 'numeric' : 'text',
          enterKeyHint: 'go',
          autoComplete: 'off',
          autoCorrect: 'off',
          spellCheck: false,
          dir: wording.dir,
          value: draft,
          readOnly: locked,
          'aria-label': messages.entry,
          'data-focus-target': flag(playing),
          onChange: (event) => setDraft(event.target.value),
          onKeyDown(event) {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // Enter would otherwise submit the host's form.
            event.preventDefault();
            if (!event.repeat) submit();
          },
        },
        props,
      ),
    // The second half of a double click would replace the result with a refusal, or confirm a repeat.
    getSubmitProps: (props) =>
      mergeProps<'button'>(
        button(({ detail }) => {
          if (detail < 2 || (isFull && !board.repeats)) submit();
        }),
        props,
      ),
    getKeyProps: (digit, props) =>
      mergeProps<'button'>(
        {
          ...button((event) => pressKey(digit, event)),
          'aria-label': messages.key(wording.spell([digit]), notes[digit]),
          'data-digit': digit,
          'data-note': notes[digit],
        },
        props,
      ),
    getDeleteProps: (props) =>
      mergeProps<'button'>(
        {
          ...button(pressDelete),
          'aria-label': messages.erase,
        },
        props,
      ),
    getMarkProps: (props) =>
      mergeProps<'button'>({ ...button(session.toggleMarking), 'aria-pressed': !!marking }, props),
    getUndoProps: (props) =>
      mergeProps<'button'>(
        {
          ...button(spendsOnce(session.undo)),
          'aria-disabled': locked || !hasGuesses || undefined,
        },
        props,
      ),
    getExitProps: (props) => mergeProps<'button'>({ type: 'button', onClick: session.exit }, props),
  };
}
