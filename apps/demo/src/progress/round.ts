import { encodeChallenge } from '@games/core/daily';
import type { Code, Rules } from '@games/core/mastermind';
import { readChallenge } from '@games/core/progress';

/** Two players' round: its number, and its password once that is set. */
export type Round = { round: number; lock?: { rules: Rules; secret: Code } };

export function parseRound(text?: string | null): Round {
  const [round = '0', token = ''] = text?.split(' ') ?? [];
  const stored = readChallenge(token);
  const lock = stored.ok && stored.value.game === 'mastermind' ? stored.value : undefined;
  return { round: Number(round), lock };
}

/** The password is written as a link's token, which hides it from a glance. */
export function writeRound({ round, lock }: Round): string {
  return lock ? `${round} ${encodeChallenge({ game: 'mastermind', ...lock })}` : String(round);
}
