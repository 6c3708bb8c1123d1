import type { Code } from '../../mastermind/code';
import type { Position } from '../check';
import { blankOf, unguessedSymbols, type Bag } from './bags';
import { createDice, drawInto } from './dice';

const SAMPLE_SIZE = 8000;
const MOST_TRIES = 250_000;

function firstAbove(ascending: readonly number[], value: number): number {
  let low = 0;
  for (let high = ascending.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! > value) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Shuffles random bags and keeps the codes with the right exact matches, so every code that fits is
 * as likely as any other. The share that is kept gives an estimate of their number.
 */
export function sampleCodes(
  position: Position,
  bags: readonly Bag[],
): { count: number; codes: Code[] } {
  const { rules, history } = position;
  const { length } = rules;
  const roll = createDice();
  const blank = blankOf(rules);
  const unguessed = unguessedSymbols(position);
  let total = 0;
  const runningTotals = bags.map(({ codes }) => (total += codes));
  const pattern = new Array<number>(length).fill(0);

  function fits(): boolean {
    for (const { guess, exact } of history) {
      let matches = 0;
      for (let place = 0; place < length; place++) matches += +(guess[place] === pattern[place]);
      if (matches !== exact) return false;
    }
    return true;
  }

  function withBlanksFilled(): Code {
    let used = 0;
    return pattern.map((symbol) => {
      if (symbol !== blank) return symbol;
      return drawInto(unguessed, rules.repeats === 'anywhere' ? 0 : used++, roll);
    });
  }

  const codes: Code[] = [];
  let tries = 0;
  for (; tries < MOST_TRIES && codes.length < SAMPLE_SIZE; tries++) {
    const { symbols } = bags[firstAbove(runningTotals, roll(total))]!;
    for (let place = 0; place < length; place++) {
      const other = roll(place + 1);
      pattern[place] = pattern[other]!;
      pattern[other] = symbols[place]!;
    }
    if (fits()) codes.push(withBlanksFilled());
  }
  return { count: Math.round((total * codes.length) / tries), codes };
}
