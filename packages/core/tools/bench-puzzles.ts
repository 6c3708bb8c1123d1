// `pnpm bench:puzzles`: the time that a puzzle takes to make, and how fully its reasons can be shown.
import { presets, type Rules } from '../src/mastermind';
import { createPuzzle, type Level } from '../src/puzzle';
import type { Position } from '../src/solver';
import {
  averageConclusions,
  countChains,
  midGames,
  puzzles,
} from '../src/solver/explain/testing/survey';

const PUZZLES = 300;

function timeMaking(rules: Partial<Rules>, level: Level): string {
  const times = Array.from({ length: PUZZLES }, (_, index) => {
    const start = performance.now();
    createPuzzle({ rules, level, seed: `bench ${index}` });
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const at = (share: number): string => times[Math.ceil(share * PUZZLES) - 1]!.toFixed(0);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

function describeChains(positions: readonly Position[]): string {
  const { whole, all } = countChains(positions);
  return `${whole} of ${all} suppositions have a whole chain`;
}

const RULES: Record<string, Partial<Rules>> = {
  default: {},
  classic: presets.classic,
  'three digits': { length: 3, min: 0, repeats: 'never' },
};

for (const [name, rules] of Object.entries(RULES)) {
  for (const level of name === 'default' ? ([1, 2, 3] as const) : ([1, 2] as const)) {
    const speed = timeMaking(rules, level);
    const made = puzzles(rules, level);
    const conclusions = `${averageConclusions(made).toFixed(1)} conclusions`;
    console.log(`${name}, level ${level}: ${speed}; ${conclusions}; ${describeChains(made)}`);
  }
  for (const guesser of ['coach', 'random'] as const)
    console.log(`${name}, after ${guesser} guesses: ${describeChains(midGames(rules, guesser))}`);
}
