import { symbolsOf } from '../mastermind/rules';
import { ok, type Result } from '../result';
import { analyse } from './analysis';
import { checkPosition, isListed, type Position, type SolverError } from './check';
import { settledFacts } from './explain/settle';
import type { Fact } from './fact';
import { poolOf, type Pool } from './large/pool';
import { survey } from './large/survey';

export type { Fact };

export type Deduction = {
  /** Codes that fit the clues. */
  readonly remaining: number;
  /** What the latest clue taught comes first. */
  readonly facts: readonly Fact[];
  /** `remaining` is an estimate. The facts are true even so. */
  readonly estimated?: boolean;
};

function newsFirst(facts: Fact[], earlier: readonly Fact[]): Fact[] {
  const old = new Set(earlier.map((fact) => JSON.stringify(fact)));
  // "Not here" says little, so even old news beats it.
  const dullness = (fact: Fact): number =>
    ({ present: 0, absent: 1, at: 2, 'not-at': 6 })[fact.kind] +
    (old.has(JSON.stringify(fact)) ? 3 : 0);
  return facts.sort((a, b) => dullness(a) - dullness(b));
}

function deduceListed(position: Position): Result<Deduction, SolverError> {
  const analysis = analyse(position);
  if (!analysis.ok) return analysis;
  const { rules, codes } = analysis.value;
  const factsOf = (history: Position['history']): Fact[] => settledFacts(rules, history) ?? [];
  const facts = newsFirst(factsOf(position.history), factsOf(position.history.slice(0, -1)));
  return ok({ remaining: codes.length, facts });
}

/** Early on the search is at its slowest, and the pool often has a counterexample to every fact. */
function largeFactsOf({ rules, history, codes }: Pool): Fact[] {
  const isWideOpen = (symbol: number): boolean =>
    codes.some((code) => !code.includes(symbol)) &&
    codes[0]!.every((_, place) => codes.some((code) => code[place] === symbol));
  return symbolsOf(rules).every(isWideOpen) ? [] : (settledFacts(rules, history) ?? []);
}

function deduceLarge(position: Position): Result<Deduction, SolverError> {
  const pool = survey(position);
  if (!pool.ok) return pool;
  const { rules, history, count, estimated } = pool.value;
  const found = largeFactsOf(pool.value);
  const earlier = found.length
    ? largeFactsOf(poolOf({ rules, history: history.slice(0, -1) }))
    : [];
  const facts = newsFirst(found, earlier);
  return ok({ remaining: count, facts, ...(estimated && { estimated }) });
}

/** How many codes are left, and what all of them have in common. */
export function deduce(position: Position): Result<Deduction, SolverError> {
  const checked = checkPosition(position);
  if (!checked.ok) return checked;
  return (isListed(checked.value.rules) ? deduceListed : deduceLarge)(checked.value);
}
