// Figures on reasons, which `pnpm bench:puzzles` prints and the exhaustive tests hold to their limits.
import { createGame, generatePassword, play, toView, type Rules } from '../../../mastermind';
import { createPuzzle, type Level } from '../../../puzzle';
import { must } from '../../../testing/must';
import type { Position } from '../../check';
import { suggest } from '../../suggest';
import { explain } from '..';
import { walkThrough } from '../lessons';
import { isConclusion } from '../offers';

const POSITIONS = 300;
/** A puzzle of level 3 takes about a second to explain, and has many more suppositions. */
const HARDEST_PUZZLES = 40;

const forSeeds = <Value>(length: number, make: (seed: string, index: number) => Value): Value[] =>
  Array.from({ length }, (_, index) => make(`bench ${index}`, index));

export const puzzles = (rules: Partial<Rules>, level: Level): Position[] =>
  forSeeds(level === 3 ? HARDEST_PUZZLES : POSITIONS, (seed) =>
    must(createPuzzle({ rules, level, seed })),
  );

/** Games after three or four guesses, which are the coach's or are random. One that is won by then is left out. */
export const midGames = (rules: Partial<Rules>, guesser: 'coach' | 'random'): Position[] =>
  forSeeds(POSITIONS, (seed, index) => {
    let game = createGame({ rules, seed });
    for (let turn = 0; turn < 3 + (index % 2) && toView(game).status === 'playing'; turn++) {
      const view = toView(game);
      const guess =
        guesser === 'coach'
          ? must(suggest(view)).guess
          : generatePassword(view.rules, `${seed} guess ${turn}`);
      game = must(play(game, guess));
    }
    return toView(game);
  }).filter(({ status }) => status === 'playing');

/** The suppositions in these positions' explanations, and how many have a whole chain. */
export function countChains(positions: readonly Position[]): { whole: number; all: number } {
  const chains = positions
    .flatMap((position) => must(explain(position)))
    .flatMap(({ reason }) => (reason.pattern === 'suppose' ? [reason.chain] : []));
  return { whole: chains.filter((chain) => chain && chain.length <= 5).length, all: chains.length };
}

export function averageConclusions(positions: readonly Position[]): number {
  const steps = positions.flatMap((position) => must(walkThrough(position)).flat());
  return steps.filter(({ proves }) => proves.some(isConclusion)).length / positions.length;
}
