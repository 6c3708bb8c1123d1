import type { GameError } from '@games/core';
import type { SolverError } from '@games/core/solver';
import * as english from '../../locales/defaults';
import { messagesOf } from '../../shared/catalogue';
import { withDefaults } from '../../shared/messages';
import { describeFailure, type FailureMessages } from '../coach/failure';
import type { Unavailable } from '../coach/use-answer';
import type { Wording } from '../wording';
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
