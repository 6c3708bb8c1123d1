/** Why something was refused. Each code comes with its own details, and more codes may come. */
export type GameError = { readonly code: string };

/** A value, or the reason there is none. A player's mistake is never thrown. */
export type Result<T, E = GameError> = { ok: true; value: T } | { ok: false; error: E };

export type Status = 'playing' | 'won' | 'lost';

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const E>(error: E): Result<never, E> {
  return { ok: false, error };
}

export function deriveStatus(won: boolean, turnsLeft: number): Status {
  if (won) return 'won';
  return turnsLeft > 0 ? 'playing' : 'lost';
}
