// `pnpm bench [hints|speed|strength]` runs one part, or by default all three.
import { cpus } from 'node:os';
import {
  createGame,
  generatePassword,
  play,
  presets,
  toView,
  type PresetName,
  type View,
} from '../src/mastermind';
import type { Result } from '../src/result';
import { candidates, countCodes, deduce, evaluateStrategy, review, suggest } from '../src/solver';
import { plainTotal, type PlainStrategy } from './baseline';

const GAMES = 200;

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}

function timed<T>(work: () => T): [value: T, ms: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms (${times.length} timed)`;
}

function speed(name: PresetName, strategy: PlainStrategy): void {
  const [{ total }, ours] = timed(() => must(evaluateStrategy(presets[name], strategy)));
  const [expected, plain] = timed(() =>
    plainTotal(presets[name], must(countCodes(presets[name])), strategy),
  );
  if (total !== expected)
    throw new Error(`The solver totals ${total} and the baseline ${expected}.`);
  console.log(
    `${name}, ${strategy}: ${(plain / ours).toFixed(1)}× (${ours.toFixed(0)} ms against ${plain.toFixed(0)} ms)`,
  );
}

/** Half the games guess any code at random, and half a random code that fits the clues. */
function randomGame(name: PresetName, index: number): View[] {
  const rules = presets[name];
  let game = createGame({ rules, seed: `bench ${index}` });
  const views = [toView(game)];
  for (let view = views[0]!; view.status === 'playing'; views.push((view = toView(game)))) {
    const any = generatePassword(rules, `guess ${index} ${view.turnsLeft}`);
    const fits = must(candidates(view));
    game = must(play(game, index % 2 ? any : fits[Number(any.join('')) % fits.length]!));
  }
  return views;
}

function hints(name: PresetName): void {
  const games = Array.from({ length: GAMES }, (_, index) => randomGame(name, index));
  const positions = games.flatMap((views) => views.slice(1, -1));
  console.log(
    `${name}, hint: ${spread(positions.map((view) => timed(() => [must(deduce(view)), must(suggest(view))])[1]))}`,
  );
  console.log(
    `${name}, review: ${spread(games.map((views) => timed(() => must(review(views.at(-1)!)))[1]))}`,
  );
}

const parts: Record<string, () => void> = {
  speed() {
    speed('password', 'entropy');
    speed('superMastermind', 'minimax');
  },
  hints() {
    hints('password');
    hints('superMastermind');
  },
  strength() {
    for (const [name, rules] of Object.entries(presets)) {
      console.log(`${name}, best: ${JSON.stringify(must(evaluateStrategy(rules, 'best')))}`);
    }
  },
};

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, one core`);
for (const [name, run] of Object.entries(parts)) {
  if ((process.argv[2] ?? name) === name) run();
}
