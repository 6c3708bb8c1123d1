// Regenerates the opening book: `pnpm book [preset…]`. It searches far wider than a hint can, and
// writes down only the guesses that a hint's own search would not match.
import { readFileSync, writeFileSync } from 'node:fs';
import { presets, type PresetName } from '../src/mastermind/rules';
import { searchForGuess } from '../src/solver/best';
import type { Book, Page } from '../src/solver/book';
import { analyse, knowledgeOf } from '../src/solver/analysis';
import { createScanner, type Knowledge } from '../src/solver/scan';
import { outcomes } from '../src/solver/search';
import { codeAt } from '../src/solver/space';
import { createPlanner, type Effort } from './planner';

const FILE = 'packages/core/src/solver/book.json';

/** `turns` is the longest game allowed. */
const EFFORT: Record<PresetName, Effort & { turns: number }> = {
  classic: { width: 20, turns: 6 },
  bullsAndCows: { width: 30, heatsAbove: 250, entrants: 50, heatWidth: 3, finalists: 5, turns: 7 },
  password: { width: 24, heatsAbove: 250, turns: 7 },
  superMastermind: { width: 3, turns: 7 },
};

function makeBook(name: PresetName): [key: string, book: Book] {
  const { turns } = EFFORT[name];
  const analysis = analyse({ rules: presets[name], history: [] });
  if (!analysis.ok) throw new Error(analysis.error.code);
  const { space, codes, rules } = analysis.value;
  const scanner = createScanner(space, false, codes.length);
  const planFor = createPlanner(scanner, codes.length, EFFORT[name]);

  /** Whether hints, with no book from here on, total no more than `allowed` and end in time. */
  function unaidedTotal(known: Knowledge, played: number): number {
    if (played >= turns) return Infinity;
    const guess = searchForGuess(scanner, known, rules.maxTurns - played);
    return outcomes(space, known, guess).reduce(
      (sum, next) => sum + unaidedTotal(next, played + 1),
      known.codes.length,
    );
  }

  function write(known: Knowledge, played: number): Page | undefined {
    const plan = planFor(known, turns - played);
    if (played === 0) console.log(`${name}: the search totals ${plan.total}`);
    // The first two guesses are always kept, since they are the slowest to work out.
    if (played >= 2 && unaidedTotal(known, played) <= plan.total) return undefined;
    const next: Record<number, Page> = {};
    outcomes(space, known, plan.guess).forEach((outcome, answer) => {
      const page = write(outcome, played + 1);
      if (page) next[answer] = page;
    });
    const guess = codeAt(space, plan.guess).join('');
    return Object.keys(next).length ? [guess, next] : [guess];
  }

  return [space.key, { turns, opening: write(knowledgeOf(analysis.value), 0) as Page }];
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(EFFORT);
for (const name of names) {
  const [key, book] = makeBook(name as PresetName);
  const books = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Book>;
  writeFileSync(FILE, `${JSON.stringify({ ...books, [key]: book })}\n`);
}
