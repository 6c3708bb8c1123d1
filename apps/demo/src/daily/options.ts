import { dailySeed } from '@games/core/daily';
import { dailyKey } from '../progress/games';
import type { ResultKind } from '../progress/results';

export function optionsFor(
  game: ResultKind,
  day?: number,
): { seed?: string; storageKey?: string; allowGiveUp: true; playAgain: false } {
  const dated = day !== undefined && { seed: dailySeed(day), storageKey: dailyKey(game, day) };
  return { ...dated, allowGiveUp: true, playAgain: false };
}
