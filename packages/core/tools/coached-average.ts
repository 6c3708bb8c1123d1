import { generatePassword, score, type Code, type Rules } from '../src/mastermind';
import type { Turn } from '../src/mastermind/game';
import { suggest } from '../src/solver';

/** The guesses that following `suggest` takes, on average, over seeded secrets. */
export function coachedAverage(rules: Rules, secrets: number): number {
  const hints = new Map<string, Code>();
  function hintAfter(history: readonly Turn[]): Code {
    const key = JSON.stringify(history);
    const known = hints.get(key);
    if (known) return known;
    const hint = suggest({ rules, history });
    if (!hint.ok) throw new Error(hint.error.code);
    hints.set(key, hint.value.guess);
    return hint.value.guess;
  }

  let total = 0;
  for (let index = 0; index < secrets; index++) {
    const secret = generatePassword(rules, `strength ${index}`);
    const history: Turn[] = [];
    while (history.at(-1)?.exact !== rules.length) {
      const guess = hintAfter(history);
      history.push({ guess, ...score(secret, guess) });
    }
    total += history.length;
  }
  return total / secrets;
}
