import { isListed } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import { useAnswer, type Reply } from './use-answer';

/** A large board's review can take seconds, so its first turn is asked for by itself. */
export function useReview(view: View): { opening?: Reply<'review'>; whole?: Reply<'review'> } {
  const { rules, history } = view;
  const isSlow = history.length > 1 && !isListed(rules);
  const opening = useAnswer('review', isSlow && { rules, history: history.slice(0, 1) });
  return { opening, whole: useAnswer('review', view) };
}
