// A plain solver to measure against: packed scoring, and no symmetry, bounds or tables.
import type { Rules } from '../src/mastermind/rules';
import { popcount, spaceOf } from '../src/solver/space';

export type PlainStrategy = 'minimax' | 'entropy';

/** Plays every secret, and returns the total of guesses. For codes of up to five places. */
export function plainTotal(rules: Rules, size: number, strategy: PlainStrategy): number {
  const { length, all, places, low, high } = spaceOf(rules, size);
  const win = length * 7;
  const sizes = new Int32Array(win + 1);

  function answer(guess: number, secret: number): number {
    let differs = places[guess]! ^ places[secret]!;
    differs |= differs >> 2;
    differs |= differs >> 1;
    const common = popcount(low[guess]! & low[secret]!) + popcount(high[guess]! & high[secret]!);
    return common * 6 + length - popcount(differs & 0x11111);
  }

  function costOf(guess: number, secrets: number[]): number {
    sizes.fill(0);
    for (let index = 0; index < secrets.length; index++) sizes[answer(guess, secrets[index]!)]!++;
    let cost = 0;
    for (let part = 0; part <= win; part++) {
      const count = sizes[part]!;
      if (strategy === 'minimax') cost = Math.max(cost, count);
      else if (count > 1) cost += count * Math.log(count);
    }
    return cost;
  }

  function choose(secrets: number[]): number {
    let [best, bestCost, bestWins] = [secrets[0]!, Infinity, false];
    for (let guess = 0; secrets.length > 2 && guess < all.length; guess++) {
      const cost = costOf(guess, secrets);
      const wins = sizes[win]! > 0;
      if (cost < bestCost + (wins && !bestWins ? 1e-9 : -1e-9))
        [best, bestCost, bestWins] = [guess, cost, wins];
    }
    return best;
  }

  function totalFor(secrets: number[]): number {
    const guess = choose(secrets);
    const parts: number[][] = [];
    for (const secret of secrets) (parts[answer(guess, secret)] ??= []).push(secret);
    return parts.slice(0, win).reduce((total, part) => total + totalFor(part), secrets.length);
  }
  return totalFor([...all]);
}
