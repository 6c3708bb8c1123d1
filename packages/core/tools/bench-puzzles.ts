// `pnpm bench:puzzles`: the time that a puzzle takes to make, and the share of its steps with a named pattern.
import { presets, type Rules } from '../src/mastermind';
import { createPuzzle, type Level } from '../src/puzzle';
import { explain } from '../src/solver';

const PUZZLES = 300;

function measure(rules: Partial<Rules>, level: Level): string {
  const times: number[] = [];
  const patterns = Array.from({ length: PUZZLES }, (_, index) => {
    const start = performance.now();
    const puzzle = createPuzzle({ rules, level, seed: `bench ${index}` });
    times.push(performance.now() - start);
    const steps = puzzle.ok ? explain(puzzle.value) : puzzle;
    if (!steps.ok) throw new Error(steps.error.code);
    return steps.value.map(({ reason }) => reason.pattern);
  }).flat();
  const at = (share: number): string =>
    times.sort((a, b) => a - b)[Math.ceil(share * PUZZLES) - 1]!.toFixed(0);
  const named = patterns.filter((pattern) => pattern !== 'suppose').length;
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms; ${named} of ${patterns.length} steps named (${((100 * named) / patterns.length).toFixed(1)}%)`;
}

const RULES: Record<string, Partial<Rules>> = {
  default: {},
  classic: presets.classic,
  'three digits': { length: 3, min: 0, repeats: 'never' },
};

for (const [name, rules] of Object.entries(RULES)) {
  for (const level of name === 'default' ? ([1, 2, 3] as const) : ([1, 2] as const))
    console.log(`${name}, level ${level}: ${measure(rules, level)}`);
}
