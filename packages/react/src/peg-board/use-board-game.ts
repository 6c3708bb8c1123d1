import type { GameError } from '@games/core';
import { symbolsOf } from '@games/core/internal';
import type { Code, Feedback, Turn, View } from '@games/core/mastermind';
import type { Note, State } from '@games/session';
import { hintStateOf, type HintState } from '@games/session/hints';
import { cellsOf, type Board, type MastermindSession } from '@games/session/peg-board';
import { createElement, Fragment, type ReactNode } from 'react';
import type { PlayMessages } from '../messages/sections/play';
import { commonGame, rootAttributes, type CommonGame } from '../primitives/game';
import { isControlled } from '../primitives/host-link';
import { useActions } from '../primitives/use-actions';
import { useRootFocus } from '../primitives/use-root-focus';
import { focusEntryAfterMouse } from './focus';
import { createGetters, type Getters } from './getters';
import { HINT_LINK, INNER, type Inner } from '../mastermind/inner';
import type { MastermindActions, MastermindOptions } from '../mastermind/options';
import type { Wording } from './wording';

/** The hint that the default layout shows, and all that its buttons do. */
type Hint = HintState & {
  /** Shows this turn's hint, or asks for one. Once a lock is over, it shows the solution. */
  open: () => void;
  /** Puts it away. Opening it again costs nothing. */
  close: () => void;
  /** Steps to the next of `moves`. */
  next: () => void;
  /** Steps to the one before. */
  back: () => void;
  /** Asks for a new reason, which counts as another hint. */
  another: () => void;
  /** Asks for a guess. It does nothing in a lock. */
  suggest: () => void;
  /** Writes what the hint proved in the notes, and puts it away. */
  note: () => void;
  /** Puts the `suggestion` in the row. */
  fill: () => void;
};

export type MastermindGame = CommonGame<View, PlayMessages> &
  MastermindActions &
  Getters & {
    /** The player is to be offered a way to take back a guess. */
    canUndo: boolean;
    /** The hint, its reason and a lock's walkthrough, for a UI of your own. */
    hint: Hint;
    /** What to guess, in a sentence or two. */
    instructions: string;
    /** The text in the entry field. An empty hole before a peg is `_`. */
    draft: string;
    /** The digits in it so far. */
    draftDigits: Code;
    /** Replaces the draft. */
    setDraft: (text: string) => void;
    /** Plays the draft. */
    submit: () => void;
    /** The digits of this game, lowest first. */
    digits: Code;
    /** The `display` option, or what the rules make its default. */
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
  };

/** What a kind of game says for itself. */
export type Voice = {
  /** Its `data-game`. */
  id: string;
  progress: string;
  instructions: string;
  describeError: (error: GameError) => string;
};

type Played = { session: MastermindSession; state: State<View, Code, Board> };

/** A line breaks between sentences where it can. */
function sentencesOf(text: string, draw = (sentence: string): ReactNode => sentence): ReactNode[] {
  return text
    .split(/(?<=[.!])( )/)
    .map((piece) =>
      piece === ' ' ? piece : createElement('span', { className: 'games-sentence' }, draw(piece)),
    );
}

/** A session on Mastermind's board, as the hook's fields. Puzzles share it. */
export function useBoardGame(
  { session, state }: Played,
  options: MastermindOptions,
  wording: Wording,
  voice: Voice,
): MastermindGame {
  const { board, error, source } = state;
  const { view } = source;
  const { rules } = view;
  const { messages, shape } = wording;
  const last = view.history.at(-1);
  const brokenClue = (error as { clue?: Turn } | undefined)?.clue;
  const game = commonGame({
    session,
    state,
    options,
    messages,
    texts: wording.texts,
    view,
    progress: board.repeats ? messages.askRepeat(board.repeats) : voice.progress,
    describeError: voice.describeError,
    draw(message) {
      // The last result and what follows from it are styled apart.
      const result = last && message.startsWith(wording.clue(last)) ? wording.clue(last) : '';
      const pegs = [view.secret, brokenClue?.guess];
      const outlook = createElement(
        'span',
        null,
        ...sentencesOf(message.slice(result.length).trimStart(), (text) =>
          wording.withPegs(text, pegs),
        ),
      );
      if (!result) return outlook;
      const lead = createElement('span', { className: 'games-result' }, ...sentencesOf(result));
      return createElement(Fragment, null, lead, ' ', outlook);
    },
  });

  const { giveUp, end, retry, restart, undo } = session;
  const play = (guess: Code | string): void =>
    typeof guess === 'string' ? session.playText(guess) : session.play(guess);
  const actions = useActions({ play, giveUp, end, retry, restart, undo }, options.actionsRef);
  const { setDraft } = session;
  const submit = (): void => session.submit(options.confirmRepeats);

  const playing = view.status === 'playing';
  const takesMoves = playing && !game.readOnly && !game.waiting;
  const locked = game.pending || !takesMoves;
  const display =
    options.display ?? (rules.repeats === 'anywhere' && !rules.alphabet ? 'colors' : 'digits');
  const { focusProps, keepFocus } = useRootFocus();
  const rootProps = {
    ...focusProps,
    ...rootAttributes(game),
    'data-game': voice.id,
    'data-display': display,
  };
  const inner: Inner = {
    session,
    board,
    wording,
    locked,
    keepFocus,
    checkNotes: !!options.checkNotes,
    // aria-disabled, because disabling a focused button drops the focus.
    button: (action) => ({
      type: 'button',
      'aria-disabled': locked || undefined,
      onClick(event) {
        if (locked) return;
        action(event);
        focusEntryAfterMouse(event);
      },
    }),
  };

  const { open, close, next, back, another, suggest } = session.hints;
  const hintActions = { open, close, next, back, another, suggest };
  const link = { [HINT_LINK]: { actions: session.hints, kept: board } };

  return {
    ...game,
    hint: {
      ...hintStateOf(board, view),
      ...hintActions,
      note: session.noteHint,
      fill: session.takeSuggestion,
    },
    hints: { ...game.hints, ...link },
    ...actions,
    ...createGetters(inner, {
      rootProps,
      playing,
      hasGuesses: view.history.length > 0,
      setDraft,
      submit,
    }),
    ...{ [INNER]: inner },
    canUndo: !!options.allowUndo && takesMoves && (!isControlled(options) || !!options.onUndo),
    draft: board.draft,
    draftDigits: cellsOf(board.draft, shape).flatMap((cell) => cell?.symbol ?? []),
    setDraft,
    submit,
    display,
    notes: board.notes,
    cycleNote: session.cycleNote,
    marking: !!board.marking,
    instructions: voice.instructions,
    digits: symbolsOf(rules),
    renderSymbol: wording.content,
    spell: wording.spell,
    describeClue: wording.clue,
  };
}
