// The reason that always works: suppose the opposite, and find the row that would have been answered differently.
import type { Feedback } from '../../mastermind/code';
import type { Fact } from '../fact';
import type { NumberedTurn } from './from-two-turns';
import { holds, learn, newFacts, opposite, type Known } from './known';
import { findCodes, type Meter } from './search';
import { settle } from './settle';
import type { Supposition } from './step';

const MOST_CONSEQUENCES = 6;

const commonOf = ({ exact, misplaced }: Feedback): number => exact + misplaced;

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
  const inRow = facts.filter((fact) => !('place' in fact) && guess.includes(fact.symbol));
  const outOfRow = facts.filter((fact) => !('place' in fact) && !guess.includes(fact.symbol));
  const placedInRow = facts.filter((fact) => fact.kind === 'at' && guess.includes(fact.symbol));
  if (of === 'symbols') return [inRow, outOfRow, placedInRow].find((some) => some.length) ?? [];
  return [...inRow.filter(({ kind }) => of === 'both' || kind === 'absent'), ...onPlaces];
}

export function suppose(
  known: Known,
  fact: Fact,
  turns: readonly NumberedTurn[],
  meter: Meter,
): Supposition {
  const supposed = learn(known, [opposite(fact)]);
  const goesWithoutSaying = (other: Fact): boolean =>
    other.symbol === fact.symbol && other.kind !== 'not-at' && holds(supposed, other);
  const options = turns.map((turn): Supposition => {
    const others = turns.filter((other) => other !== turn);
    const answers = answersTo(turn, supposed, others, meter);
    const difference = differenceIn(turn, answers);
    // Where both counts matter, the count of symbols is taken as given, and has consequences of its own.
    const given =
      difference.of === 'both'
        ? answers
            .filter((answer) => commonOf(answer) === commonOf(turn))
            .map((answer) => [{ ...turn, ...answer }])
        : [[]];
    const outcomes = given.map(
      (extra) => settle(supposed, [...others, ...extra], meter) ?? supposed,
    );
    const consequences = newFacts(known, outcomes[0] ?? supposed).filter(
      (other) => outcomes.every((outcome) => holds(outcome, other)) && !goesWithoutSaying(other),
    );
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
