import type { GameError } from '@games/core';
import type { SolverError } from '@games/core/solver';
import type { SolverErrorsMessages } from '../messages/sections/solver-errors';
import { describeFailure } from './failure';
import type { Unavailable } from './use-answer';

/** Undefined for an error that is not the solver's. */
export function describeSolverError(
  reason: GameError,
  messages: SolverErrorsMessages,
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
