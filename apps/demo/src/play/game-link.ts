import { encodeChallenge } from '@games/core/daily';
import { generatePassword } from '@games/core/mastermind';
import type { AnyChallenge, FinishedGame } from '@games/core/progress';
import { dequal } from 'dequal/lite';
import { bugBusterKind, mastermindKind } from '../rules/kinds';
import { rulesQuery } from '../rules/rules-query';
import type { Link } from '../site/shared-link';

export type Played<Game = FinishedGame> = Game extends FinishedGame
  ? Pick<Game, 'game' | 'view'>
  : never;

export const challengeLink = (challenge: AnyChallenge): Link => ({
  path: '/challenge/',
  query: { c: encodeChallenge(challenge) },
});

/**
 * The link that deals a finished game again. A password or a lock is all in its view. Bugs need
 * their `seed`, and with none the link is to another game with their rules.
 */
export function gameLink({ game, view }: Played, seed?: string): Link {
  const seeded = seed !== undefined && { seed };
  if (game === 'safari' || game === 'bug-buster') {
    const rules = game === 'bug-buster' && rulesQuery(bugBusterKind, view.rules);
    return { path: `/${game}/`, query: { ...seeded, ...rules }, isAnotherGame: !seeded };
  }
  const { rules, secret, history } = view;
  if (game === 'mastermind-puzzle') return challengeLink({ game, rules, clues: history });
  // After Play again, the address's seed is an earlier game's.
  const isSeeds = seeded && dequal(generatePassword(rules, seeded.seed), secret);
  if (secret && !isSeeds) return challengeLink({ game, rules, secret });
  return { path: '/mastermind/', query: { ...seeded, ...rulesQuery(mastermindKind, rules) } };
}

/** The trickster has no password to pass on. */
export const tricksterLink = (rules: unknown): Link => ({
  path: '/mastermind/',
  query: { ...rulesQuery(mastermindKind, rules), opponent: 'trickster' },
});
