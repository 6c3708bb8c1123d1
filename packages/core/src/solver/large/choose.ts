import type { Code } from '../../mastermind/code';
import type { Rules } from '../../mastermind/rules';
import { estimateTotal, guessCountCosts, oneStepCosts, type Costs, type Strategy } from '../costs';
import { createDice, drawSome, type Dice } from './dice';
import type { Pool } from './pool';
import { createPricer } from './pricer';

/** Guesses are priced against at most this many codes. */
const JURY_SIZE = 3000;
/** Codes that could win are tried first. In hard mode they are all there is, so more are tried. */
const ENTRANTS = 500;
const HARD_MODE_ENTRANTS = 3000;
/** The cheapest few are then each changed a little at a time, to see if they get cheaper. */
const CLIMBERS = 4;
const STEPS_PER_CHOICE = 8;
const TOLERANCE = 1e-9;

type Priced = { guess: Code; cost: number };

/** Changes one symbol or swaps two. It repeats a symbol only if passwords can. */
function vary({ length, min, max, repeats }: Rules, guess: Code, roll: Dice): Code {
  const varied = [...guess];
  const place = roll(length);
  const swaps = roll(4) === 0;
  const from = roll(length);
  const symbol = swaps ? guess[from]! : min + roll(max - min + 1);
  if (swaps) varied[from] = guess[place]!;
  else if (repeats !== 'anywhere' && guess.includes(symbol))
    varied[guess.indexOf(symbol)] = guess[place]!;
  varied[place] = symbol;
  return varied;
}

function costsFor(strategy: Strategy, turnsLeft: number, largest: number): Costs {
  if (strategy !== 'best') return oneStepCosts(strategy, largest);
  // With two turns left, each different answer is one more code that can be found in time.
  if (turnsLeft === 2) return oneStepCosts('most-parts', largest);
  return guessCountCosts(largest, estimateTotal);
}

/** The cheapest guess that a short local search finds. Ties go to a guess that could win. */
export function chooseGuess({ rules, history, codes }: Pool, strategy: Strategy): Code {
  const turnsLeft = rules.maxTurns - history.length;
  if (codes.length <= 2) return codes[0]!;
  const roll = createDice();
  const jury = drawSome(codes, JURY_SIZE, roll);
  if (strategy === 'best' && turnsLeft === 1) return jury[0]!;

  const costs = costsFor(strategy, turnsLeft, jury.length);
  const price = createPricer(rules, jury, costs);
  const entrants = jury
    .slice(0, rules.hardMode ? HARD_MODE_ENTRANTS : ENTRANTS)
    .map((guess) => ({ guess, cost: price(guess) }))
    .sort((a, b) => a.cost - b.cost);
  let best = entrants[0]!;
  const perfect = costs.bySize[1]! * (costs.worstOnly ? 1 : jury.length) - costs.winBonus;
  if (rules.hardMode || best.cost < perfect + TOLERANCE) return best.guess;

  const steps = STEPS_PER_CHOICE * rules.length * (rules.max - rules.min + 1);
  for (const entrant of entrants.slice(0, CLIMBERS)) {
    let current: Priced = entrant;
    for (let step = 0; step < steps; step++) {
      const guess = vary(rules, current.guess, roll);
      const cost = price(guess);
      // Level steps are taken too, since with few codes left most changes make no difference.
      if (cost < current.cost + TOLERANCE) current = { guess, cost };
      if (cost < best.cost - TOLERANCE) best = current;
    }
  }
  return best.guess;
}
