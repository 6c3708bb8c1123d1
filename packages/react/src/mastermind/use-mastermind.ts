import {
  parseDigits,
  parseGuess,
  type Code,
  type Feedback,
  type View,
} from '@games/core/mastermind';
import type { ComponentProps, ReactNode, SyntheticEvent } from 'react';
import { flag, hasShortcutKey, mergeProps, type PropGetter } from '../dom/merge-props';
import type { Note } from '../session/storage';
import { useScopedState } from '../session/use-scoped-state';
import { useSession, type SessionState } from '../session/use-session';
import { withDefaults } from '../text/common';
import { english, type PlayMessages } from './messages';
import type { MastermindOptions } from './options';
import { useMastermindSource } from './use-mastermind-source';
import { createWording } from './wording';

export type MastermindGame = SessionState<View, PlayMessages> & {
  /** What to guess, in a sentence or two. */
  instructions: string;
  /** The text in the entry field. */
  draft: string;
  /** The digits in it so far. */
  draftDigits: Code;
  setDraft: (text: string) => void;
  /** Plays the draft. */
  submit: () => void;
  /** The digits of this game, lowest first. */
  digits: Code;
  display: 'digits' | 'colors';
  /** The player's marks, by digit. */
  notes: Readonly<Record<number, Note>>;
  /** Marks a digit as ruled out, then as certain, then clears it. */
  cycleNote: (digit: number) => void;
  /** The keypad marks digits and does not enter them. */
  marking: boolean;
  /** What a digit's peg shows. */
  renderSymbol: (digit: number) => ReactNode;
  /** A code as text, such as "8 9 7 3 4". */
  spell: (code: Code) => string;
  /** A result as text, such as "2 of 5 correct digits. 0 of 5 correct locations." */
  describeClue: (feedback: Feedback) => string;
  getRootProps: PropGetter<'div'>;
  getInputProps: PropGetter<'input'>;
  getSubmitProps: PropGetter<'button'>;
  getKeyProps: (digit: number, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
  getDeleteProps: PropGetter<'button'>;
  getMarkProps: PropGetter<'button'>;
  /** For the "no" to playing again. */
  getExitProps: PropGetter<'button'>;
};

function focusEntry({ currentTarget }: SyntheticEvent): void {
  const root = currentTarget.closest('[data-game]');
  root?.querySelector<HTMLElement>('input[data-focus-target]')?.focus({ preventScroll: true });
}

/** After a mouse click, Enter should submit. After a tap, the phone's keyboard should stay down. */
function focusEntryAfterMouse(event: SyntheticEvent): void {
  if ((event.nativeEvent as PointerEvent).pointerType === 'mouse') focusEntry(event);
}

/**
 * All of Mastermind's behaviour, with no markup or styles.
 * @example
 * const game = useMastermind({ rules: 'classic' });
 * return <div {...game.getRootProps()}><input {...game.getInputProps()} /><p {...game.getStatusProps()} /></div>;
 */
export function useMastermind(options: MastermindOptions = {}): MastermindGame {
  const source = useMastermindSource(options);
  const { view, notes, gameId } = source;
  const { rules } = view;
  const messages = withDefaults(english, options.messages);
  const wording = createWording(messages, rules, options.symbols);
  const { state, rootProps, send, refuse } = useSession(source, options, messages, (error) =>
    error ? wording.refusal(error) : wording.progress(view),
  );
  const [draft, setDraft] = useScopedState(gameId, '');
  const [marking, setMarking] = useScopedState(source.step, false);
  const playing = view.status === 'playing';
  const locked = state.pending || !playing;
  const typed = parseDigits(wording.toDigits(draft));
  const display = options.display ?? (rules.repeats === 'anywhere' ? 'colors' : 'digits');

  function submit(): void {
    if (!playing) return refuse({ code: 'game-over' });
    const guess = parseGuess(wording.toDigits(draft), rules);
    if (guess.ok) send(guess.value, () => setDraft(''));
    else refuse(guess.error);
  }

  function cycleNote(digit: number): void {
    const { [digit]: note, ...others } = notes;
    const next = note ? 'certain' : 'ruled-out';
    source.update({ notes: note === 'certain' ? others : { ...others, [digit]: next } });
  }

  // aria-disabled, because disabling a focused button drops the focus.
  const button = (action: () => void): ComponentProps<'button'> => ({
    type: 'button',
    'aria-disabled': locked || undefined,
    onClick(event) {
      if (locked) return;
      action();
      focusEntryAfterMouse(event);
    },
  });

  return {
    ...state,
    draft,
    setDraft,
    submit,
    display,
    notes,
    cycleNote,
    marking,
    instructions: messages.instructions(rules, !!options.trickster),
    draftDigits: typed.ok ? typed.value : [],
    digits: Array.from({ length: rules.max - rules.min + 1 }, (_, index) => rules.min + index),
    renderSymbol: wording.content,
    spell: wording.spell,
    describeClue: wording.clue,
    getRootProps: (props) =>
      mergeProps<'div'>(
        {
          ...rootProps,
          'data-game': 'mastermind',
          'data-display': display,
          onKeyDown(event) {
            const inField = (event.target as Element).matches('input,textarea,select');
            // Moving focus now lets the browser type the key into the field.
            if (!inField && !hasShortcutKey(event) && /^(\p{Nd}|Backspace)$/u.test(event.key))
              focusEntry(event);
          },
        },
        props,
      ),
    getInputProps: (props) =>
      mergeProps<'input'>(
        {
          type: 'text',
          inputMode: 'numeric',
          enterKeyHint: 'go',
          autoComplete: 'off',
          spellCheck: false,
          dir: 'ltr',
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
    getSubmitProps: (props) =>
      mergeProps<'button'>(
        // The second half of a double click would replace the result with "nothing entered".
        {
          ...button(submit),
          onClickCapture: (event) => event.detail > 1 && !draft && event.stopPropagation(),
        },
        props,
      ),
    getKeyProps: (digit, props) =>
      mergeProps<'button'>(
        {
          ...button(() => (marking ? cycleNote(digit) : setDraft((text) => text + digit))),
          'aria-label': messages.key(wording.spell([digit]), notes[digit]),
          'data-digit': digit,
          'data-note': notes[digit],
        },
        props,
      ),
    getDeleteProps: (props) =>
      mergeProps<'button'>(
        {
          ...button(() => setDraft((text) => wording.toDigits(text).replace(/\S?\s*$/u, ''))),
          'aria-label': messages.erase,
        },
        props,
      ),
    getMarkProps: (props) =>
      mergeProps<'button'>(
        { ...button(() => setMarking(!marking)), 'aria-pressed': marking },
        props,
      ),
    getExitProps: (props) => mergeProps<'button'>({ type: 'button', onClick: state.exit }, props),
  };
}
