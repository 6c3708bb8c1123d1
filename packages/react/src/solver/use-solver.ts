import type { GameError, Status } from '@games/core';
import type { Rules, Turn } from '@games/core/mastermind';
import type { SolverError } from '@games/core/solver';
import type { GameStorage } from '@games/session';
import { createSolverSession, localSheet, type SolverSession } from '@games/session/games/solver';
import type { Draft, ImpossibleRow, SheetMove, SheetView } from '@games/session/games/solver';
import type { ReactNode } from 'react';
import type { PropsOf } from '../primitives/merge-props';
import { describeTrouble, type Trouble } from '../primitives/trouble';
import { useSession } from '../primitives/use-session';
import { useAnswer, type Unavailable } from '../coach/use-answer';
import type { Wording } from '../peg-board/wording';
import { describeSolverError } from '../coach/solver-errors';
import type { AllMessages } from './wording';

export type Solver = {
  rows: readonly Turn[];
  /** Rows, from 1, that cannot all be true. */
  faulty: readonly number[];
  draft: Draft;
  text: string;
  status: Status;
  message: ReactNode;
  /** Changes whenever the message should be spoken again. */
  messageKey: string;
  isProblem: boolean;
  trouble: Trouble;
  rootProps: PropsOf<'div'>;
  tryAgain: () => void;
  wording: Wording;
  change: (change: Draft) => void;
  submit: () => void;
  mend: (index?: number) => void;
  remove: () => void;
  startOver: () => void;
  bringBack: () => void;
};

function faultyRows(error?: SolverError | Unavailable): readonly number[] {
  if (error?.code === 'contradiction') return error.turns;
  return error?.code === 'impossible-feedback' ? [error.turn] : [];
}

/** The computer guesses, and the player scores. */
export function useSolver(
  rules: Rules,
  wording: Wording,
  messages: AllMessages,
  { storageKey, storage }: { storageKey?: string; storage?: GameStorage },
): Solver {
  const { session, state, focus } = useSession<SheetView, SheetMove, Draft, SolverSession>(
    { create: createSolverSession, local: () => localSheet(rules), origin: rules },
    { storageKey, storage },
  );
  const trouble = describeTrouble(state, wording, !!storage);

  const rows = state.source.view.history;
  const reply = useAnswer('suggest', { rules, history: rows });
  const error = reply?.ok === false ? reply.error : undefined;
  const won = error?.code === 'game-over';
  const { status } = state.source.view;
  const suggested = reply && (reply.ok ? wording.spell(reply.value.guess) : '');

  function describeRefusal(refusal: GameError): string {
    if (refusal.code === 'no-counts') return messages.chooseCounts;
    if (refusal.code !== 'impossible-row') return wording.refusal(refusal);
    return messages.impossible(wording.clue((refusal as ImpossibleRow).row));
  }

  function describeReply(): string {
    if (!reply) return messages.thinking;
    if (reply.ok && status === 'lost') return messages.solverLost(rules.maxTurns);
    if (reply.ok) {
      const { guess, remaining, estimated } = reply.value;
      return (
        messages.solverGuess(wording.spell(guess), remaining) +
        (estimated ? ` ${messages.estimated}` : '')
      );
    }
    if (won) return messages.solverWon(rows.findIndex(({ exact }) => exact === rules.length) + 1);
    if (reply.error.code === 'impossible-feedback')
      return messages.impossible(wording.clue(rows[reply.error.turn - 1] as Turn));
    return describeSolverError(reply.error, messages) ?? messages.coachUnavailable;
  }

  const notice = state.saveUnreadable ? `${messages.unreadableSave} ` : '';
  return {
    rows,
    status,
    wording,
    draft: state.board,
    text: state.board.text ?? suggested ?? '',
    faulty: faultyRows(error),
    trouble,
    rootProps: focus.rootProps,
    tryAgain: session.tryAgain,
    message:
      trouble.message ??
      (state.error
        ? describeRefusal(state.error)
        : wording.withPegs(notice + describeReply(), [reply?.ok ? reply.value.guess : undefined])),
    messageKey: `${rows.length} ${state.refusals}`,
    isProblem: !!state.error || (!!error && !won),
    change: session.change,
    submit: () => session.submit(suggested),
    mend: session.mend,
    remove: session.remove,
    startOver: session.startOver,
    bringBack: session.bringBack,
  };
}
