import { decodeChallenge, encodeChallenge } from '@games/core/daily';
import type { Code, Rules } from '@games/core/mastermind';
import { dequal } from 'dequal/lite';
import { useMemo } from 'react';
import { storedAt, type StoredGame } from './envelope';
import { read, useStorageRevision, useStored, write } from './storage';

/** Games under custom rules or a seed, for each game and opponent. Past this, the least played gives way. */
const MOST_KEPT_GAMES = 20;

type Round = { round: number; lock?: { rules: Rules; secret: Code } };

const roundKey = (gameKey: string): string => `${gameKey}:secret`;

/** Two players' round is its number, and its password as a link's token once that is set. */
function parseRound(text: string | null): Round {
  const [round = '0', token = ''] = text?.split(' ') ?? [];
  const stored = decodeChallenge(token);
  const lock = stored.ok && stored.value.game === 'mastermind' ? stored.value : undefined;
  return { round: Number(round), lock };
}

export const useRound = (gameKey: string): Round => parseRound(useStored(roundKey(gameKey)));

export function keepRound(gameKey: string, { round, lock }: Round): void {
  const token = lock && encodeChallenge({ game: 'mastermind', ...lock });
  write(roundKey(gameKey), token ? `${round} ${token}` : String(round));
}

/** What the game under a key began from. An origin is the rules and the seed, after the opponent's name if any. */
function dealAt(key: string): { rules: unknown; seed?: unknown } | undefined {
  if (key.includes(':friend')) {
    const { lock } = parseRound(read(roundKey(key)));
    return lock && { rules: lock.rules };
  }
  const origin = storedAt(key)?.origin;
  if (!origin) return undefined;
  const [rules, seed] = typeof origin[0] === 'string' ? origin.slice(1) : origin;
  return seed === null || seed === undefined ? { rules } : { rules, seed };
}

function findSlot(firstKey: string, deal: unknown): string {
  const slots = Array.from({ length: MOST_KEPT_GAMES }, (_, index) => {
    const key = index ? `${firstKey}:${index + 1}` : firstKey;
    const held = dealAt(key);
    return { key, held, moves: held ? (storedAt(key)?.moves ?? 0) : -1 };
  });
  const own = slots.find(({ held }) => dequal(held, deal));
  return (own ?? slots.reduce((least, slot) => (slot.moves < least.moves ? slot : least))).key;
}

/** The key that holds the game of these rules and this seed, or else one that can take it. With no deal, the first key. */
export function useSlot(firstKey: string, deal?: { rules: unknown; seed?: string }): string {
  const text = JSON.stringify(deal) as string | undefined;
  return useMemo(() => (text ? findSlot(firstKey, JSON.parse(text)) : firstKey), [firstKey, text]);
}

export function useStoredGame(key: string): StoredGame | undefined {
  return useStorageRevision() === undefined ? undefined : storedAt(key);
}
