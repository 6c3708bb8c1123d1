import { readProgress } from '@games/core/progress';
import { ROUND_SUFFIX, roundKey, type Records } from './keys';
import { parseRound } from './round';

/** Games under custom rules or a seed, for each game and opponent. */
export const MOST_KEPT_GAMES = 20;

/** Undefined for a game that must stay: one in play, or one that only another version can read. */
function spareAs(key: string, shelf: Records): 'blank' | 'finished' | undefined {
  const read = readProgress(shelf[key] ?? '');
  if (!read.ok) return undefined;
  const { view, moves, hintsUsed, seed } = read.value;
  const { round, lock } = parseRound(shelf[roundKey(key)]);
  const isOver = view.status !== 'playing';
  // Two players' round is their game's seed, and it begins when the password is set.
  if (lock && !(isOver && seed === String(round))) return undefined;
  if (isOver) return 'finished';
  return moves || hintsUsed ? undefined : 'blank';
}

/** The keys to remove so that the game under `ownKey` fits. Blank games go first, and then finished ones. */
export function keysToGiveWay(shelf: Records, ownKey: string): string[] {
  const others = Object.keys(shelf).filter((key) => key !== ownKey && !key.endsWith(ROUND_SUFFIX));
  const excess = others.length + 1 - MOST_KEPT_GAMES;
  if (excess <= 0) return [];
  return ['blank', 'finished']
    .flatMap((kind) => others.filter((key) => spareAs(key, shelf) === kind))
    .slice(0, excess)
    .flatMap((key) => [key, roundKey(key)].filter((held) => held in shelf));
}
