import type { GameError } from '@games/core';
import type { SolverError } from '@games/core/solver';
import * as english from '../messages/defaults';
import { messagesOf } from '../messages/catalogue';
import { withDefaults } from '../messages/common';
import { describeFailure, type FailureMessages } from '../coach/failure';
import type { Unavailable } from '../coach/use-answer';
import type { Wording } from '../peg-board/wording';
import type { SolverMessages } from './messages';

type ErrorMessages = FailureMessages & Pick<SolverMessages, 'conflict' | 'impossibleRow'>;

export function solverErrorMessages({ messages, kind }: Wording): ErrorMessages {
  const texts = { ...english.coachErrors, ...english.solverErrors };
  return withDefaults(messagesOf<ErrorMessages>(texts, 'en', english.terms[kind]), messages);
}

/** Undefined for an error that is not the solver's. */
export function describeSolverError(
  reason: GameError,
  messages: ErrorMessages,
): string | undefined {
  const error = reason as SolverError | Unavailable;
  switch (error.code) {
    case 'contradiction':
      return messages.conflict(error.turns);
    case 'impossible-feedback':
    case 'invalid-guess':
      return messages.impossibleRow(error.turn);
    case 'too-many-codes':
    case 'unavailable':
      return describeFailure(error, messages);
    default:
      return undefined;
  }
}
