// The reason that always works: suppose the opposite, and find the row that would have been answered differently.
import type { Feedback } from '../../mastermind/code';
import type { Fact } from '../fact';
import type { NumberedTurn } from './from-two-turns';
import { learn, newFacts, opposite, type Known } from './known';
import { findCodes, type Meter } from './search';
import { settle } from './settle';
import type { Supposition } from './step';

const MOST_CONSEQUENCES = 4;

function answersTo(
  turn: NumberedTurn,
  supposed: Known,
  others: readonly NumberedTurn[],
  meter: Meter,
): Feedback[] {
  const counts = Array.from({ length: supposed.rules.length + 1 }, (_, count) => count);
  return counts
    .flatMap((common) =>
      counts.slice(0, common + 1).map((exact) => ({ exact, misplaced: common - exact })),
    )
    .filter(
      (answer) =>
        findCodes(supposed, [...others, { guess: turn.guess, ...answer }], 1, meter).length,
    );
}

function differenceIn(
  turn: NumberedTurn,
  answers: readonly Feedback[],
): Pick<Supposition, 'of' | 'counts'> {
  const commonOf = ({ exact, misplaced }: Feedback): number => exact + misplaced;
  const distinct = (counts: number[]): number[] => [...new Set(counts)].sort();
  const sameSymbols = answers.filter((answer) => commonOf(answer) === commonOf(turn));
  if (!sameSymbols.length) return { of: 'symbols', counts: distinct(answers.map(commonOf)) };
  if (answers.every(({ exact }) => exact !== turn.exact))
    return { of: 'places', counts: distinct(answers.map(({ exact }) => exact)) };
  return { of: 'both', counts: distinct(sameSymbols.map(({ exact }) => exact)) };
}

/** Of what the supposition leads to, the facts that bear on this turn's count. */
function bearingOn({ guess }: NumberedTurn, of: Supposition['of'], facts: readonly Fact[]): Fact[] {
  const onPlaces = facts.filter((fact) => 'place' in fact && guess[fact.place - 1] === fact.symbol);
  const onSymbols = facts.filter((fact) => !('place' in fact));
  const inRow = onSymbols.filter(({ symbol }) => guess.includes(symbol));
  const outOfRow = onSymbols.filter((fact) => !inRow.includes(fact));
  const bySymbols = inRow.length ? inRow : outOfRow;
  return {
    symbols: bySymbols,
    places: [...onPlaces, ...inRow.filter(({ kind }) => kind === 'absent')],
    both: [...onPlaces, ...bySymbols],
  }[of];
}

export function suppose(
  known: Known,
  fact: Fact,
  turns: readonly NumberedTurn[],
  meter: Meter,
): Supposition {
  const supposed = learn(known, [opposite(fact)]);
  const options = turns.map((turn): Supposition => {
    const others = turns.filter((other) => other !== turn);
    const difference = differenceIn(turn, answersTo(turn, supposed, others, meter));
    const consequences = newFacts(supposed, settle(supposed, others, meter) ?? supposed);
    return {
      pattern: 'suppose',
      turn: turn.number,
      ...difference,
      then: bearingOn(turn, difference.of, consequences).slice(0, MOST_CONSEQUENCES),
    };
  });
  // One count is easier to check than two, and a consequence easier than a leap.
  const effort = ({ of, counts, then }: Supposition): number =>
    (of === 'both' ? 10 : 0) + (then.length ? 0 : 5) + counts.length;
  return (
    options.sort((a, b) => effort(a) - effort(b))[0] ?? {
      pattern: 'suppose',
      of: 'both',
      counts: [],
      then: [],
    }
  );
}
