import { symbolsOf } from '@games/core/internal';
import { parseDigits, type Code, type Feedback, type View } from '@games/core/mastermind';
import type { Note } from '@games/session';
import type { ComponentProps, ReactNode, SyntheticEvent } from 'react';
import { commonGame, rootAttributes, type CommonGame } from '../shared/game';
import { flag, hasShortcutKey, mergeProps, type PropGetter } from '../shared/merge-props';
import { withDefaults } from '../shared/messages';
import { useActions } from '../shared/use-actions';
import { useRootProps } from '../shared/use-root-props';
import { english, type PlayMessages } from './messages';
import type { MastermindActions, MastermindOptions } from './options';
import { useMastermindSession } from './use-mastermind-session';
import { createWording } from './wording';

export type MastermindGame = CommonGame<View, PlayMessages> &
  MastermindActions & {
    /** The player is to be offered a way to take back a guess. */
    canUndo: boolean;
    getUndoProps: PropGetter<'button'>;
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
  const { session, state } = useMastermindSession(options);
  const { view } = state.source;
  const { draft, notes, marking } = state.board;
  const { rules } = view;
  const messages = withDefaults(english, options.messages);
  const wording = createWording(messages, rules, options.symbols);
  const progress = wording.progress(view);
  const game = commonGame({
    session,
    state,
    options,
    messages,
    view,
    progress,
    describeError: wording.refusal,
  });
  const rootProps = { ...useRootProps(), ...rootAttributes(game) };
  const { setDraft, cycleNote, giveUp, retry, restart, undo } = session;
  const presentDraft = (): string => session.getState().board.draft;
  const play = (guess: Code | string): void =>
    typeof guess === 'string' ? session.playText(wording.toDigits(guess)) : session.play(guess);
  const submit = (): void => play(presentDraft());
  const actions = useActions({ play, giveUp, retry, restart, undo }, options.actionsRef);

  const playing = view.status === 'playing';
  const takesMoves = playing && !game.readOnly && !game.waiting;
  const locked = game.pending || !takesMoves;
  const typed = parseDigits(wording.toDigits(draft));
  const display = options.display ?? (rules.repeats === 'anywhere' ? 'colors' : 'digits');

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
    ...game,
    ...actions,
    canUndo: !!options.allowUndo && takesMoves && (options.view === undefined || !!options.onUndo),
    draft,
    setDraft,
    submit,
    display,
    notes,
    cycleNote,
    marking,
    instructions: messages.instructions(rules, !!options.trickster),
    draftDigits: typed.ok ? typed.value : [],
    digits: symbolsOf(rules),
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
          ...button(() => (marking ? cycleNote(digit) : setDraft(presentDraft() + digit))),
          'aria-label': messages.key(wording.spell([digit]), notes[digit]),
          'data-digit': digit,
          'data-note': notes[digit],
        },
        props,
      ),
    getDeleteProps: (props) =>
      mergeProps<'button'>(
        {
          ...button(() => setDraft(wording.toDigits(presentDraft()).replace(/\S?\s*$/u, ''))),
          'aria-label': messages.erase,
        },
        props,
      ),
    getMarkProps: (props) =>
      mergeProps<'button'>({ ...button(session.toggleMarking), 'aria-pressed': marking }, props),
    getExitProps: (props) => mergeProps<'button'>({ type: 'button', onClick: game.exit }, props),
    getUndoProps: (props) =>
      mergeProps<'button'>(
        { ...button(undo), 'aria-disabled': locked || !view.history.length || undefined },
        props,
      ),
  };
}
