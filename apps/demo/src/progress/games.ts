import { readProgress, type Progress } from '@games/core/progress';
import { useEffect } from 'react';
import { useQuery } from '../site/address';
import { dealKey, dealPrefix, otherKey, roundKey, type Deal } from './keys';
import { keysToGiveWay } from './room';
import { parseRound, writeRound, type Round } from './round';
import { keysFrom, read, readAll, remove, useStorageRevision, useStored, write } from './storage';

/** Undefined if there is no game under the key, or it cannot be read. */
export function progressAt(key: string): Progress | undefined {
  const text = read(key);
  const progress = text === null ? undefined : readProgress(text);
  return progress?.ok ? progress.value : undefined;
}

/** The game under the key as core saved it, with its secret or seed. */
export function saveAt(key: string): string | undefined {
  return progressAt(key) && (JSON.parse(read(key)?.trim() ?? '') as { save: string }).save;
}

export function useProgress(key: string): Progress | undefined {
  return useStorageRevision() === undefined ? undefined : progressAt(key);
}

/**
 * The key of this deal on its shelf, where room is made for it. With no deal, the shelf holds one
 * game. `?other=` names a game that an import put beside it.
 */
export function useGameKey(shelf: string, deal?: Deal): string {
  const home = deal ? dealKey(shelf, deal) : shelf;
  const other = otherKey(home, useQuery().get('other') ?? '');
  const key = useStored(other) === null ? home : other;
  useEffect(() => {
    if (home !== shelf) remove(keysToGiveWay(readAll(keysFrom(dealPrefix(shelf))), key));
  }, [shelf, home, key]);
  return key;
}

export const useRound = (gameKey: string): Round => parseRound(useStored(roundKey(gameKey)));

export function keepRound(gameKey: string, round: Round): void {
  // A new password is another deal, which would leave the last one's board under the key.
  if (round.lock) remove([gameKey, ...keysFrom(`${gameKey}~`)]);
  write(roundKey(gameKey), writeRound(round));
}
