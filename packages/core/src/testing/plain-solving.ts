import { score } from '../mastermind';
import { candidates, suggest } from '../solver';
import { must } from './helpers';

export function split(codes, guess) {
  const parts = new Map();
  for (const code of codes) {
    const { exact, misplaced } = score(code, guess);
    const key = `${exact} ${misplaced}`;
    if (!parts.has(key)) parts.set(key, { clue: { guess, exact, misplaced }, codes: [] });
    parts.get(key).codes.push(code);
  }
  return [...parts.values()];
}

const COSTS = {
  minimax: (sizes) => Math.max(...sizes),
  'most-parts': (sizes) => -sizes.length,
  'expected-size': (sizes) => sizes.reduce((sum, size) => sum + size * size, 0),
  entropy: (sizes) => sizes.reduce((sum, size) => sum + size * Math.log(size), 0),
};

/** A one-step rule with no cleverness: every guess against every code. */
export function plainGuess(guesses, codes, strategy) {
  const priced = guesses.map((guess) => ({
    guess,
    cost: COSTS[strategy](split(codes, guess).map((part) => part.codes.length)),
  }));
  const least = Math.min(...priced.map(({ cost }) => cost));
  const tied = priced.filter(({ cost }) => cost < least + 1e-9).map(({ guess }) => guess);
  return tied.find((guess) => codes.some((code) => code.join() === guess.join())) ?? tied[0];
}

/** The least total of guesses for these codes, by trying everything. */
export function leastPossible(guesses, codes, memo = new Map()) {
  if (codes.length <= 2) return 2 * codes.length - 1;
  const key = codes.join(' ');
  if (!memo.has(key)) {
    const totals = guesses.map((guess) => {
      const parts = split(codes, guess).filter(({ clue }) => clue.exact < guess.length);
      if (parts[0].codes.length === codes.length) return Infinity;
      return parts.reduce(
        (sum, part) => sum + leastPossible(guesses, part.codes, memo),
        codes.length,
      );
    });
    memo.set(key, Math.min(...totals));
  }
  return memo.get(key);
}

/** Follows `suggest` for every code that fits the position. */
export function follow(position, codes = must(candidates(position))) {
  const result = { total: codes.length, worst: 1 };
  for (const { clue, codes: left } of split(codes, must(suggest(position)).guess)) {
    if (clue.exact === position.rules.length) continue;
    const { total, worst } = follow({ ...position, history: [...position.history, clue] }, left);
    result.total += total;
    result.worst = Math.max(result.worst, worst + 1);
  }
  return result;
}
