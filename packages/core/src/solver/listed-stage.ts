import type { Code } from '../mastermind/code';
import { searchForGuess } from './best';
import { lookUp } from './book';
import { estimateTotal, oneStepCosts, type Strategy } from './costs';
import { fitting, knowledgeOf, toClue, toPlayerCode, type Analysis, type Clue } from './analysis';
import { createScanner, findSeparator, scan, type Knowledge } from './scan';
import { createSearch, EXACT_UP_TO, EXACT_WORK, solve } from './search';
import { cheapest } from './shortlist';
import { codeAt, pack, partition } from './space';
import { skillFrom, type Stage } from './stage';
import { narrow } from './symmetry';

/** Picks the guess, with symbols counted from 0, for any position that follows from one analysis. */
type Chooser = (known: Knowledge, clues: readonly Clue[]) => Code;

export function createChooser({ rules, space, codes }: Analysis, strategy: Strategy): Chooser {
  const scanner = createScanner(space, rules.hardMode, codes.length);
  if (strategy === 'best') {
    return (known, clues) => {
      const opening = rules.hardMode ? undefined : lookUp(space, clues, rules.maxTurns);
      // Past the last turn there is no limit left to plan for.
      const turnsLeft = clues.length < rules.maxTurns ? rules.maxTurns - clues.length : 99;
      return opening ?? codeAt(space, searchForGuess(scanner, known, turnsLeft));
    };
  }
  const costs = oneStepCosts(strategy, codes.length);
  return (known) =>
    codeAt(
      space,
      findSeparator(space, known.codes, 0) ?? scan(scanner, known, costs, cheapest(1))[0]!.guess,
    );
}

function skillOf(
  { rules, space, codes, clues }: Analysis,
  known: Knowledge,
  guess: Code,
  coached: Code,
): number {
  const partsAfter = (code: Code): number[][] => partition(space, pack(space, code), codes);
  const turnsLeft = rules.maxTurns - clues.length;
  if (turnsLeft === 1) return space.win in partsAfter(guess) ? 100 : 0;

  function grade(toCome: (left: Knowledge) => number): number {
    const toComeAfter = (code: Code): number => {
      const symmetries = narrow(known.symmetries, code);
      return partsAfter(code)
        .slice(0, space.win)
        .reduce((sum, part) => sum + toCome({ codes: part, symmetries }), 0);
    };
    return skillFrom(toCome(known), toComeAfter(guess), toComeAfter(coached));
  }

  if (codes.length <= EXACT_UP_TO) {
    const scanner = createScanner(space, rules.hardMode, codes.length);
    const search = { ...createSearch(scanner, codes.length, 1), workLimit: EXACT_WORK };
    const exact = grade((left) => solve(search, left, 99).total);
    if (scanner.work <= EXACT_WORK) return exact;
  }
  return grade((left) => estimateTotal(left.codes.length));
}

/** `earlier` is what was known before the last clue, which spares working that out again. */
export function listedStage(analysis: Analysis, earlier?: Knowledge): Stage {
  const { rules, space, clues, codes } = analysis;
  const fromZero = (code: Code): Code => code.map((symbol) => symbol - rules.min);
  const playerCodeAt = (index: number): Code => toPlayerCode(analysis, codeAt(space, index));
  const partsAfter = (guess: Code): number[][] =>
    partition(space, pack(space, fromZero(guess)), codes);
  // Working out the symmetries is slow for long codes, and the trickster never needs them.
  let knowledge: Knowledge | undefined;
  const known = (): Knowledge =>
    (knowledge ??= earlier
      ? { codes, symmetries: narrow(earlier.symmetries, clues.at(-1)!.guess) }
      : knowledgeOf(analysis));
  return {
    rules,
    count: codes.length,
    estimated: false,
    sampled: false,
    codes: () => codes.map(playerCodeAt),
    sizesAfter: (guess) => partsAfter(guess).map((part) => part.length),
    codeGiving(guess, answer) {
      const part = partsAfter(guess)[answer]!;
      return playerCodeAt(part[part.length >>> 1]!);
    },
    choose: (strategy) => toPlayerCode(analysis, createChooser(analysis, strategy)(known(), clues)),
    skillOf: (guess, coached) => skillOf(analysis, known(), fromZero(guess), fromZero(coached)),
    after(turn) {
      const clue = toClue(rules, turn);
      const next = { rules, space, clues: [...clues, clue], codes: fitting(space, [clue], codes) };
      return listedStage(next, knowledge);
    },
  };
}
