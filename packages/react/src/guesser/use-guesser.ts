import { parseGuess, type Rules, type Turn } from '@games/core/mastermind';
import { useState } from 'react';
import { describeFailure, type CoachMessages } from '../coach/messages';
import { useAnswer } from '../coach/use-answer';
import type { PlayMessages } from '../mastermind/messages';
import { createWording, type Wording } from '../mastermind/wording';
import type { SolverMessages } from './messages';
import { useRows } from './use-rows';

export type AllMessages = PlayMessages & CoachMessages & SolverMessages;

/** The row being entered. With no `text` it holds the computer's guess; with an `index` it mends that row. */
export type Draft = { index?: number; text?: string; digits?: number; locations?: number };

export type Guesser = {
  rows: readonly Turn[];
  /** Rows, from 1, that cannot all be true. */
  faulty: readonly number[];
  draft: Draft;
  text: string;
  won: boolean;
  message: string;
  /** Changes whenever the message should be spoken again. */
  messageKey: number;
  isProblem: boolean;
  notSaved?: boolean;
  wording: Wording;
  change: (change: Draft) => void;
  submit: () => void;
  edit: (index?: number) => void;
  remove: () => void;
  restart: () => void;
};

/** Whether counting alone shows that no password gives this answer. The solver finds the rest. */
function isImpossible({ guess, exact, misplaced }: Turn, rules: Rules): boolean {
  const digits = exact + misplaced;
  // With every other digit in place, the last has nowhere else to be.
  if (misplaced < 0 || (digits === rules.length && misplaced === 1)) return true;
  const guessed = new Set(guess).size;
  const leftOut = rules.max - rules.min + 1 - rules.length;
  return rules.repeats !== 'anywhere' && (digits > guessed || digits < guessed - leftOut);
}

/** The computer guesses, and the player scores. */
export function useGuesser(rules: Rules, messages: AllMessages, storageKey?: string): Guesser {
  const { rows, setRows, notSaved, unreadable } = useRows(rules, storageKey);
  const [draft, setDraft] = useState<Draft>({});
  const [refusal, setRefusal] = useState<{ text?: string; count: number }>({ count: 0 });
  const wording = createWording(messages, rules);
  const reply = useAnswer('suggest', { rules, history: rows });
  const error = reply?.ok === false ? reply.error : undefined;
  const won = error?.code === 'game-over';
  const text = draft.text ?? (reply?.ok ? reply.value.guess.join(' ') : '');

  const refuse = (reason?: string): void =>
    setRefusal(({ count }) => ({ text: reason, count: count + 1 }));

  function commit(next: readonly Turn[]): void {
    setRows(next);
    setDraft({});
    refuse();
  }

  function submit(): void {
    const { digits, locations, index = rows.length } = draft;
    // A second press, while the next guess is being worked out.
    if (!reply && draft.text === undefined) return;
    const guess = parseGuess(text, rules);
    if (!guess.ok) return refuse(wording.refusal(guess.error));
    if (digits === undefined || locations === undefined) return refuse(messages.chooseCounts);
    const row = { guess: guess.value, exact: locations, misplaced: digits - locations };
    if (isImpossible(row, rules)) return refuse(messages.impossible(wording.clue(row)));
    commit([...rows.slice(0, index), row, ...rows.slice(index + 1)]);
  }

  function describe(): string {
    if (!reply) return messages.thinking;
    if (reply.ok)
      return messages.solverGuess(wording.spell(reply.value.guess), reply.value.remaining);
    switch (reply.error.code) {
      case 'game-over':
        return messages.solverWon(rows.findIndex(({ exact }) => exact === rules.length) + 1);
      case 'contradiction':
        return messages.conflict(reply.error.turns);
      case 'impossible-feedback':
        return messages.impossible(wording.clue(rows[reply.error.turn - 1] as Turn));
      default:
        return describeFailure(reply.error, messages);
    }
  }

  return {
    rows,
    draft,
    text,
    won,
    wording,
    submit,
    faulty:
      error?.code === 'contradiction'
        ? error.turns
        : error?.code === 'impossible-feedback'
          ? [error.turn]
          : [],
    notSaved,
    message: refusal.text ?? (unreadable ? `${messages.unreadableSave} ${describe()}` : describe()),
    messageKey: refusal.count,
    isProblem: !!refusal.text || (!!error && !won),
    change: (change) => setDraft((old) => ({ ...old, ...change })),
    edit(index) {
      const row = rows[index ?? -1];
      setDraft(
        row
          ? {
              index,
              text: row.guess.join(' '),
              digits: row.exact + row.misplaced,
              locations: row.exact,
            }
          : {},
      );
      if (refusal.text) refuse();
    },
    remove: () => commit(rows.filter((_, index) => index !== draft.index)),
    restart: () => commit([]),
  };
}
