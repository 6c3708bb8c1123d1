import type { FinishedGame, Progress } from '@games/core/progress';
import { dequal } from 'dequal/lite';

type Played = Progress | FinishedGame;

const movesOf = ({ view }: Played): readonly unknown[] =>
  'attempts' in view ? view.attempts : view.history;

/** Whether playing on from `start` could have led to `later`, with the undos that it has had since. */
export function leadsTo(start: Played, later: Played): boolean {
  const [first, all] = [movesOf(start), movesOf(later)];
  if (start.view.status !== 'playing')
    return start.view.status === later.view.status && dequal(first, all);
  const undone = Math.max(0, (later.help?.undos ?? 0) - (start.help?.undos ?? 0));
  const kept = Math.max(0, first.length - undone);
  return dequal(first.slice(0, kept), all.slice(0, kept));
}

/** Whether two copies of one deal were played differently, so that neither is the other's past. */
export const haveParted = (a: Played, b: Played): boolean => !leadsTo(a, b) && !leadsTo(b, a);
