import { isListed } from '@games/core/internal';
import type { MastermindGame } from '../peg-board/game';
import type { Hints } from '../primitives/game';
import { useAnswer, type Reply } from './use-answer';

export const reviewTaskOf = (hints?: Hints): 'review' | 'reviewAgainstTrickster' =>
  hints?.machine?.trickster ? 'reviewAgainstTrickster' : 'review';

/** A large board's review can take seconds, so its first turn is asked for by itself. */
export function useReview({ view, hints }: MastermindGame): {
  opening?: Reply<'review'>;
  whole?: Reply<'review'>;
} {
  const { rules, history } = view;
  const task = reviewTaskOf(hints);
  const isSlow = history.length > 1 && !isListed(rules);
  const opening = useAnswer(task, isSlow && { rules, history: history.slice(0, 1) });
  return { opening, whole: useAnswer(task, view) };
}
