import { dailySeed } from '@games/core/daily';
import type { ResultKind } from '../results/store';

/** Two keys in turn keep yesterday's game without piling up older ones. */
export const dailyKey = (game: ResultKind, day: number): string => `games:daily:${game}:${day & 1}`;

export function optionsFor(
  game: ResultKind,
  day?: number,
): { seed?: string; storageKey?: string; allowGiveUp: true; playAgain: false } {
  const dated = day !== undefined && { seed: dailySeed(day), storageKey: dailyKey(game, day) };
  return { ...dated, allowGiveUp: true, playAgain: false };
}
