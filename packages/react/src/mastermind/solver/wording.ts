import type { GameError } from '@games/core';
import type { SolverError } from '@games/core/solver';
import { describeFailure, type CoachMessages } from '../coach/messages';
import type { Unavailable } from '../coach/use-answer';
import type { SolverMessages } from './messages';

/** Undefined for an error that is not the solver's. */
export function describeSolverError(
  reason: GameError,
  messages: CoachMessages & SolverMessages,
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
