import { readProgress, type Progress } from '@games/core/progress';
import { dequal } from 'dequal/lite';
import { parseResult } from './order';
import { kindOf, RECORD_KINDS } from './records';

const movesOf = ({ view }: Progress): readonly unknown[] =>
  'attempts' in view ? view.attempts : view.history;

function isBeginningOf(start: Progress, whole: Progress): boolean {
  const [first, all] = [movesOf(start), movesOf(whole)];
  if (start.view.status !== 'playing') return dequal(start.view, whole.view);
  return dequal(first, all.slice(0, first.length));
}

function losesPlay(kept: Progress, dropped: Progress): boolean {
  // Another deal that was never begun holds nothing, and one that was finished has left its result.
  if (kept.deal !== dropped.deal) return dropped.moves > 0 && dropped.view.status === 'playing';
  return !isBeginningOf(dropped, kept) && !isBeginningOf(kept, dropped);
}

/** Whether two copies of a game or a result were played differently, so that the player should hear which was kept. */
export function reallyDiffer(key: string, kept: string, dropped: string): boolean {
  const kind = kindOf(key);
  if (kind === RECORD_KINDS.game) {
    const [one, other] = [readProgress(kept), readProgress(dropped)];
    return one.ok && other.ok && losesPlay(one.value, other.value);
  }
  if (kind !== RECORD_KINDS.result) return false;
  const [one, other] = [parseResult(kept), parseResult(dropped)];
  if (!one.ok || !other.ok) return false;
  return one.value.day !== other.value.day || !dequal(one.value.view, other.value.view);
}
