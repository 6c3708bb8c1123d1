// What the coach says when asked: a reason where there is one, and otherwise a guess.
import { ok, type Result } from '../result';
import type { Position, SolverError } from './check';
import { findHint, walkThrough, type Hint, type HintOptions } from './explain/lessons';
import { movesOf } from './explain/moves';
import { suggest, type Suggestion } from './suggest';

export type Question = HintOptions & {
  readonly position: Position;
  /** A `guess` comes with the reason of that `id`, if any. A `solution` is a puzzle's whole walkthrough, and an `opening` its first lesson. */
  readonly wants: 'reason' | 'guess' | 'solution' | 'opening';
};

export type Advice = Omit<Hint, 'steps'> & { readonly suggestion?: Suggestion };

const NO_REASON: Advice = { moves: [], id: [], wrongNotes: [] };

export function advise({ position, wants, ...options }: Question): Result<Advice, SolverError> {
  if (wants === 'solution' || wants === 'opening') {
    const lessons = walkThrough(position, wants === 'opening');
    if (!lessons.ok) return lessons;
    return ok({ ...NO_REASON, moves: movesOf(lessons.value.flat(), position) });
  }
  const hint =
    wants === 'guess' && !options.id?.length ? ok(NO_REASON) : findHint(position, options);
  if (!hint.ok) return hint;
  const { moves, id, wrongNotes } = hint.value;
  const reason = { moves, id, wrongNotes };
  if (options.isPuzzle || (wants === 'reason' && moves.length)) return ok(reason);
  const suggestion = suggest(position);
  return suggestion.ok ? ok({ ...reason, suggestion: suggestion.value }) : suggestion;
}
