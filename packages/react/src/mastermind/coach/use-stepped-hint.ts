import type { SolverError, Step, Suggestion } from '@games/core/solver';
import type { Coaching } from '@games/session';
import { hintOf, nextStep } from '@games/session/mastermind';
import { useEffect, useState } from 'react';
import { useKeyed } from '../../shared/use-store';
import { innerOf } from '../inner';
import type { MastermindGame } from '../use-mastermind';
import { positionKey, useAnswer, type Unavailable } from './use-answer';

type Hint = NonNullable<Coaching['hint']>;

export type SteppedHint = {
  /** How far the hint on show has gone: the rows to look at, the fact with its reason, or a guess. */
  stage?: Hint['stage'];
  step?: Step;
  suggestion?: Suggestion;
  /** Whether there is another step that the player does not know. Undefined until the steps are in. */
  hasMore?: boolean;
  error?: SolverError | Unavailable;
  askForStep: () => void;
  askForGuess: () => void;
};

/** A hint is kept in the session, and counted, only once it is ready to show. */
export function useSteppedHint(game: MastermindGame): SteppedHint {
  const { session, board } = innerOf(game);
  const { view } = game;
  const turn = view.history.length + 1;
  const hint = hintOf(board, view);
  // A request lapses when the hint, the position or the game changes.
  const moment = useKeyed(
    JSON.stringify([game.hints.gameNumber, positionKey(view), hint]),
    () => ({}),
  );
  const [request, setRequest] = useState<{ moment: object; of: 'step' | 'guess' }>();
  const wanted = request?.moment === moment ? request.of : board.hintAsked && 'step';

  const explained = useAnswer('explain', (!!wanted || !!hint) && view);
  const steps = explained?.ok ? explained.value : undefined;
  const upcoming =
    steps && (hint?.stage === 'rows' ? hint.step : nextStep(board, steps, hint?.step));
  const wantsGuess =
    session.can.suggest &&
    (wanted === 'guess' || (wanted === 'step' && !!steps && upcoming === undefined));
  const suggested = useAnswer('suggest', (wantsGuess || hint?.stage === 'guess') && view);

  function ready(): Hint | undefined {
    if (wantsGuess) return suggested?.ok ? { turn, stage: 'guess' } : undefined;
    if (!wanted || upcoming === undefined) return undefined;
    const showsRows = hint?.stage !== 'rows' && !!steps?.[upcoming]?.turns.length;
    return { turn, step: upcoming, stage: showsRows ? 'rows' : 'fact' };
  }

  useEffect(() => {
    const next = ready();
    if (!next || session.getState().board.coaching?.hint !== board.coaching?.hint) return;
    session.showHint(next, next.stage === 'fact' ? (steps?.[next.step ?? -1]?.facts ?? []) : []);
  });

  return {
    stage: hint?.stage,
    step: steps?.[hint?.step ?? -1],
    suggestion: hint?.stage === 'guess' && suggested?.ok ? suggested.value : undefined,
    hasMore: steps && upcoming !== undefined,
    error: [explained, suggested].find((reply) => reply?.ok === false)?.error,
    askForStep: () => setRequest({ moment, of: 'step' }),
    askForGuess: () => setRequest({ moment, of: 'guess' }),
  };
}
