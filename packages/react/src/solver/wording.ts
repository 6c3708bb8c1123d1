import { coachSection, type CoachMessages } from '../messages/sections/coach';
import type { PlayMessages } from '../messages/sections/play';
import { solverSection, type SolverMessages } from '../messages/sections/solver';
import { verdictsSection, type VerdictMessages } from '../messages/sections/verdicts';
import type { Wording } from '../peg-board/wording';

export type AllMessages = PlayMessages & CoachMessages & VerdictMessages & SolverMessages;

export function solverMessages({ messages, texts }: Wording): AllMessages {
  return {
    ...messages,
    ...texts(coachSection),
    ...texts(verdictsSection),
    ...texts(solverSection),
  };
}
