import * as english from '../messages/defaults';
import { withDefaults } from '../messages/common';
import { toCoachMessages, type CoachMessages } from '../coach/messages';
import type { PlayMessages } from '../mastermind/messages';
import type { Wording } from '../peg-board/wording';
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
