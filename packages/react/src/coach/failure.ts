import type { SolverError } from '@games/core/solver';
import type { CoachMessages } from '../messages/sections/coach';
import type { Unavailable } from './use-answer';

type FailureMessages = Pick<CoachMessages, 'tooManyCodes' | 'coachUnavailable'> & {
  reloadPage?: string;
};

export function describeFailure(
  error: SolverError | Unavailable,
  messages: FailureMessages,
): string {
  return error.code === 'too-many-codes'
    ? messages.tooManyCodes(error.codes, error.limit)
    : [messages.coachUnavailable, messages.reloadPage].filter(Boolean).join(' ');
}
