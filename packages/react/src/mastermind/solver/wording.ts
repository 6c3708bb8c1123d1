import type { GameError } from '@games/core';
import type { SolverError } from '@games/core/solver';
import * as english from '../../locales/defaults';
import { withDefaults } from '../../shared/messages';
import { describeFailure, toCoachMessages, type CoachMessages } from '../coach/messages';
import type { Unavailable } from '../coach/use-answer';
import type { PlayMessages } from '../messages';
import type { Wording } from '../wording';
import { toSolverMessages, type SolverMessages } from './messages';

export type AllMessages = PlayMessages & CoachMessages & SolverMessages;

export function solverMessages({ messages, kind }: Wording): AllMessages {
  const terms = english.terms[kind];
  const coach = toCoachMessages(english.coach, 'en', terms);
  return withDefaults(
    { ...messages, ...coach, ...toSolverMessages(english.solver, 'en', messages.shape, terms) },
    messages,
  );
}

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
