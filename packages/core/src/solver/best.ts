// Off the opening book, `best` chooses by the first of these that applies: a rule for the last two turns, an
// exact search of a few codes, a search that widens until its work runs out, or the lowest estimated total.
import { oneStepCosts } from './costs';
import { scan, type Knowledge, type Scanner } from './scan';
import { createSearch, EXACT_UP_TO, EXACT_WORK, solve } from './search';
import { cheapest } from './shortlist';

/** Looking ahead gets this much work: a few hundredths of a second. */
const LOOK_AHEAD_WORK = 1_200_000;
/** With more codes than this, not even two guesses could be followed to the end in that time. */
const LOOK_AHEAD_UP_TO = 400;
const WIDTHS = [2, 5, 12, 30];
/** Guesses times candidates. Beyond it, guesses are ranked against an even sample of the candidates. */
const MOST_PAIRS = 300_000_000;

function sample({ space }: Scanner, known: Knowledge): Knowledge {
  const wanted = Math.floor(MOST_PAIRS / space.all.length);
  const { codes } = known;
  if (codes.length <= wanted) return known;
  // Golden-ratio steps, because a fixed stride would line up with the last place's symbols.
  const picked = Array.from(
    { length: wanted },
    (_, index) => codes[Math.floor((index + ((index * 0.618034) % 1)) * (codes.length / wanted))]!,
  );
  return { ...known, codes: [...new Set(picked)] };
}

/** The strongest guess that bounded work can find, without the opening book. */
export function searchForGuess(scanner: Scanner, known: Knowledge, turnsLeft: number): number {
  const count = known.codes.length;
  // Only a candidate can win on the last turn.
  if (turnsLeft === 1 || count <= 2) return known.codes[0]!;
  // With two turns left, each different answer is one more code that can be found in time.
  const mostAnswers = (): number =>
    scan(scanner, known, oneStepCosts('most-parts', count), cheapest(1))[0]!.guess;
  if (turnsLeft === 2) return mostAnswers();

  const search = createSearch(scanner, count, 1);
  const mostPromising = (): number =>
    scan(scanner, sample(scanner, known), search.estimates, cheapest(1))[0]!.guess;
  if (count <= EXACT_UP_TO) {
    search.workLimit = scanner.work + EXACT_WORK;
    const { guess } = solve(search, known, turnsLeft);
    return guess >= 0 ? guess : mostPromising();
  }

  let best = { guess: mostPromising(), total: Infinity };
  search.workLimit = scanner.work + LOOK_AHEAD_WORK;
  for (const width of count <= LOOK_AHEAD_UP_TO ? WIDTHS : []) {
    const plan = solve({ ...search, width, memo: new Map() }, known, turnsLeft, best.total);
    // A search that was cut short may have missed a better plan, but one that it found is real.
    if (plan.total < best.total) best = plan;
  }
  return best.guess;
}
