// How long a player waits for the first step of each thing, on small rules and large.
import { createGame, generatePassword, play, presets, toView, type Rules } from '../src/mastermind';
import { createPuzzle } from '../src/puzzle';
import { review } from '../src/solver';
import { advise } from '../src/solver/advice';
import { isListed } from '../src/solver/check';
import { must } from '../src/testing/must';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const RULES: Record<string, Partial<Rules>> = {
  '3 of 10': { length: 3, min: 0 },
  default: {},
  super: presets.superMastermind,
  '6 of 10': { length: 6, min: 0 },
  '6 of 8, repeats': { length: 6, max: 8, repeats: 'anywhere' },
  '8 of 8': { length: 8, max: 8 },
  '7 of 9': { length: 7 },
  '8 of 10, repeats': { length: 8, min: 0, repeats: 'anywhere' },
  '5 of 26, repeats': { alphabet: LETTERS, repeats: 'anywhere' },
  '5 of 36': { alphabet: `${LETTERS}0123456789` },
};

type Timer = <Value>(task: string, run: () => Value) => Value;

function tryLocks(rules: Partial<Rules>, seed: string, timed: Timer): void {
  for (const level of [1, 2, 3] as const) {
    const made = timed('deal', () => createPuzzle({ rules, level, seed }));
    if (!made.ok) continue;
    const position = made.value;
    timed('lock hint', () => must(advise({ position, wants: 'reason', isPuzzle: true })));
    timed('walkthrough', () => must(advise({ position, wants: 'opening' })));
  }
}

/** A game of random guesses, with a first hint before each. */
function tryGame(rules: Partial<Rules>, seed: string, timed: Timer): void {
  let game = createGame({ rules, seed });
  for (let position = toView(game); position.status === 'playing'; position = toView(game)) {
    timed('game hint', () => must(advise({ position, wants: 'reason' })));
    game = must(play(game, generatePassword(position.rules, `${seed} ${position.turnsLeft}`)));
  }
  const view = toView(game);
  // On a large board, the first turn is shown ahead of the rest.
  const firstTurn = { rules: view.rules, history: view.history.slice(0, 1) };
  timed('review', () => must(review(isListed(view.rules) ? view : firstTurn)));
}

export function timeWaits(seeds: number): void {
  console.log('Processor time in ms, median / longest');
  for (const [name, rules] of Object.entries(RULES)) {
    const times: Record<string, number[]> = {};
    const timed: Timer = (task, run) => {
      // Unlike the clock, this leaves out the time that other programs take.
      const start = process.cpuUsage();
      const value = run();
      const { user, system } = process.cpuUsage(start);
      (times[task] ??= []).push(Math.round((user + system) / 1000));
      return value;
    };
    for (let index = 0; index < seeds; index++) {
      tryLocks(rules, `waits ${index}`, timed);
      tryGame(rules, `waits ${index}`, timed);
    }
    const figures = Object.entries(times).map(([task, all]) => {
      all.sort((a, b) => a - b);
      return `${task} ${all[all.length >> 1]} / ${all.at(-1)}`;
    });
    console.log(`${name}: ${figures.join(', ')}`);
  }
}
