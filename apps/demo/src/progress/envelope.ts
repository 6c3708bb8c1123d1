import { read } from './storage';

export type StoredGame = { origin: unknown[]; save: string; rules: unknown; moves: number };

/** A look inside a game's envelope. Undefined if there is none, or it cannot be read. */
export function storedAt(key: string): StoredGame | undefined {
  try {
    const { origin, save } = JSON.parse(read(key) ?? '') as { origin: string; save: string };
    const { rules, moves = [] } = JSON.parse(save) as { rules: unknown; moves?: unknown[] };
    return { origin: [...(JSON.parse(origin) as unknown[])], save, rules, moves: moves.length };
  } catch {
    return undefined;
  }
}
