// Release f112e6f kept only a few words of how a lock ended. They cannot be written as a result
// without dealing the lock again, which takes the solver, so they stay and are read as one.
import { presets } from '@games/core/mastermind';
import type { FinishedGame } from '@games/core/progress';
import type { View } from '@games/core/puzzle';
import { dateOf } from '../daily/dates';
import { progressAt } from './games';
import { dailyId, dailyKey, ladderId, ladderKey } from './keys';
import { LOCK_OUTCOME } from './records';
import { keysFrom, read } from './storage';

const GAME = 'mastermind-puzzle';
const DAY_PREFIX = 'games:lock:';
const LADDER_PREFIX = 'games:puzzle:';

/** Stands in for a board that is not stored. It is told by having no clues. */
const endingAlone = (status: View['status']): View => ({
  rules: presets.password,
  status,
  history: [],
  attempts: [],
  turnsLeft: 0,
  ...(status === 'lost' && { gaveUp: true }),
});

export function releasedLockIds(): string[] {
  const numbers = (prefix: string): number[] =>
    keysFrom(prefix).map((key) => Number(key.slice(prefix.length)));
  return [
    ...numbers(DAY_PREFIX).map((day) => dailyId(GAME, day)),
    ...numbers(LADDER_PREFIX).map(ladderId),
  ];
}

export function releasedLock(id: string): FinishedGame | undefined {
  const number = Number(/\d+$/.exec(id)?.[0]);
  const isDaily = id === dailyId(GAME, number);
  if (!isDaily && id !== ladderId(number)) return undefined;
  const text = read((isDaily ? DAY_PREFIX : LADDER_PREFIX) + number);
  const [, ending, hints, late] = LOCK_OUTCOME.exec(text ?? '') ?? [];
  if (!ending) return undefined;

  const status = ending === 'solved' ? 'won' : 'lost';
  const stored = progressAt(isDaily ? dailyKey(GAME, number) : ladderKey(number));
  const played = stored?.game === GAME && stored.view.status === status ? stored : undefined;
  const hintsUsed = Number(hints ?? played?.hintsUsed ?? 0);
  return {
    id,
    game: GAME,
    // No time was kept.
    finishedAt: isDaily ? dateOf(number).getTime() : 0,
    day: isDaily && !late ? number : undefined,
    hintsUsed,
    help: played?.help ?? { hints: hintsUsed, undos: 0, wrongAnswers: 0 },
    view: played?.view ?? endingAlone(status),
  };
}
