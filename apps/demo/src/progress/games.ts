import { dailySeed } from '@games/core/daily';
import type { ResultKind } from './results';
import { read, write } from './storage';

/** Games under custom rules or a seed, for each game and opponent. Past this, the least played gives way. */
export const MOST_KEPT_GAMES = 20;

type Stored = { origin: unknown[]; moves: number };

function storedAt(key: string): Stored | undefined {
  try {
    const envelope = JSON.parse(read(key) ?? '') as { origin: string; save: string };
    const { moves = [] } = JSON.parse(envelope.save) as { moves?: unknown[] };
    return { origin: [...(JSON.parse(envelope.origin) as unknown[])], moves: moves.length };
  } catch {
    return undefined;
  }
}

const inOrder = (rules: unknown): string =>
  JSON.stringify(
    Object.entries(rules ?? {})
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** An origin is the rules and the seed, after the opponent's name if there is one. */
function beginsFrom({ origin }: Stored, rules: unknown, seed: string | undefined): boolean {
  const [storedRules, storedSeed] = typeof origin[0] === 'string' ? origin.slice(1) : origin;
  return inOrder(storedRules) === inOrder(rules) && (storedSeed ?? undefined) === seed;
}

/** The key that holds the game of these rules and this seed, or else one that can take it. */
export function keyFor(firstKey: string, rules: unknown, seed?: string): string {
  const slots = Array.from({ length: MOST_KEPT_GAMES }, (_, index) => {
    const key = index ? `${firstKey}:${index + 1}` : firstKey;
    return { key, stored: storedAt(key) };
  });
  const own = slots.find(({ stored }) => stored && beginsFrom(stored, rules, seed));
  const spare = slots.reduce((kept, slot) =>
    (slot.stored?.moves ?? -1) < (kept.stored?.moves ?? -1) ? slot : kept,
  );
  return (own ?? spare).key;
}

/** Version 1 kept a daily game under one of two keys in turn. A day that is there stays there. */
function releasedKey(game: ResultKind, day: number): string | undefined {
  const key = `games:daily:${game}:${day & 1}`;
  return storedAt(key)?.origin[1] === dailySeed(day) ? key : undefined;
}

export function dailyKey(game: ResultKind, day: number): string {
  return releasedKey(game, day) ?? `games:daily:${game}:day-${day}`;
}

export const isDailyStored = (game: ResultKind, day: number): boolean =>
  read(dailyKey(game, day)) !== null;

export const isDailyBegun = (game: ResultKind, day: number): boolean =>
  !!storedAt(dailyKey(game, day))?.moves;

const onTimeKey = (game: ResultKind, day: number): string => `games:daily:${game}:on-time-${day}`;

/** Notes that a day's game was begun on that day. */
export function markOnTime(game: ResultKind, day: number): void {
  if (read(onTimeKey(game, day)) === null) write(onTimeKey(game, day), 'yes');
}

export function isOnTime(game: ResultKind, day: number): boolean {
  return read(onTimeKey(game, day)) !== null || !!releasedKey(game, day);
}
