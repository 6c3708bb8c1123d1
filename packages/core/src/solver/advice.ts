// What the coach says when asked: a reason where there is one, and otherwise a guess.
import { ok, type Result } from '../result';
import type { Position, SolverError } from './check';
import { findHint, walkThrough, type Hint, type HintOptions } from './explain/lessons';
import { movesOf } from './explain/moves';
import { suggest, type Suggestion } from './suggest';

export type Question = HintOptions & {
  readonly position: Position;
  /** A `guess` comes with the reason of that `id`, if any. A `solution` is a puzzle's whole walkthrough. */
  readonly wants: 'reason' | 'guess' | 'solution';
};

export type Advice = Pick<Hint, 'moves' | 'id'> & { readonly suggestion?: Suggestion };

export function advise({ position, wants, ...options }: Question): Result<Advice, SolverError> {
  if (wants === 'solution') {
    const lessons = walkThrough(position);
    return lessons.ok ? ok({ moves: movesOf(lessons.value.flat(), position), id: [] }) : lessons;
  }
  const hint =
    wants === 'guess' && !options.id?.length
      ? ok({ moves: [], id: [] })
      : findHint(position, options);
  if (!hint.ok) return hint;
  const { moves, id } = hint.value;
  if (options.isPuzzle || (wants === 'reason' && moves.length)) return ok({ moves, id });
  const suggestion = suggest(position);
  return suggestion.ok ? ok({ moves, id, suggestion: suggestion.value }) : suggestion;
}
