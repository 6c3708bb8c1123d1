// `pnpm bench [hints|speed|strength|waits|large]` runs one part, or by default all five.
import { cpus } from 'node:os';
import {
  createGame,
  generatePassword,
  play,
  presets,
  toView,
  type PresetName,
  type Rules,
  type View,
} from '../src/mastermind';
import {
  candidates,
  countCodes,
  deduce,
  evaluateStrategy,
  findHint,
  playTrickster,
  review,
  suggest,
} from '../src/solver';
import { coachedAverage } from './coached-average';
import { must } from '../src/testing/must';
import { plainTotal, type PlainStrategy } from './baseline';
import { timeWaits } from './waits';

const GAMES = 200;
const SEEDS = Number(process.argv[3] ?? 30);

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
    `${name}, hint: ${spread(positions.map((view) => timed(() => [must(deduce(view)), must(findHint(view)), must(suggest(view))])[1]))}`,
  );
  console.log(
    `${name}, review: ${spread(games.map((views) => timed(() => must(review(views.at(-1)!)))[1]))}`,
  );
}

/** Half the games follow the coach. The rest guess at random, unless hard mode forbids it. */
function large(name: string, rules: Rules): void {
  const times: Record<'hint' | 'trickster' | 'review', number[]> = {
    hint: [],
    trickster: [],
    review: [],
  };
  for (let index = 0; index < SEEDS; index++) {
    let game = createGame({ rules, seed: `bench ${index}` });
    for (let view = toView(game); view.status === 'playing'; view = toView(game)) {
      const [hint, ms] = timed(
        () => must(deduce(view)) && must(findHint(view)) && must(suggest(view)),
      );
      const any = generatePassword(rules, `guess ${index} ${view.turnsLeft}`);
      const guess = index % 2 && !rules.hardMode ? any : hint.guess;
      times.hint.push(ms);
      times.trickster.push(timed(() => must(playTrickster(game, guess)))[1]);
      game = must(play(game, guess));
    }
    times.review.push(timed(() => must(review(toView(game))))[1]);
  }
  for (const [task, all] of Object.entries(times))
    console.log(`${name}${rules.hardMode ? ', hard' : ''}, ${task}: ${spread(all)}`);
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
    const average = coachedAverage({ ...presets.classic, length: 6, max: 9 }, 1000);
    console.log(`6 of 9 with repeats, best: ${average} guesses over 1,000 secrets`);
  },
  waits: () => timeWaits(SEEDS),
  large() {
    const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
    for (const hardMode of [false, true]) {
      const rules = { ...presets.classic, min: 0, maxTurns: 12, hardMode };
      large('8 of 10', { ...rules, length: 8, max: 9 });
      large('5 of 26', { ...rules, length: 5, max: 25, alphabet });
    }
    console.log(`Peak memory: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
  },
};

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, one core`);
for (const [name, run] of Object.entries(parts)) {
  if ((process.argv[2] ?? name) === name) run();
}
