import type { RulesError } from '../formats/rules';
import { checkCode } from '../mastermind/code';
import { isImpossible } from '../mastermind/feedback';
import type { Turn } from '../mastermind/game';
import { parseRules, type Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import { countWithin, MOST_CODES, type TooManyCodes } from './count';

/** The rules and the clues so far. A view is one. */
export type Position = { readonly rules: Rules; readonly history: readonly Turn[] };

/** Turns count from 1. */
export type SolverError =
  | RulesError
  | TooManyCodes
  /** The guess breaks the rules, or no password at all could give its feedback. */
  | { readonly code: 'invalid-guess' | 'impossible-feedback'; readonly turn: number }
  /** No password fits all of these turns, and each of them is needed for the conflict. */
  | { readonly code: 'contradiction'; readonly turns: readonly number[] }
  | { readonly code: 'game-over' };

/** The most codes that are ever listed in full. */
export const MOST_LISTED = 300_000;

/** Whether the listing engine takes these rules. It packs four bits a place, in tables made for the ten digits. */
export function isListed(rules: Rules): boolean {
  return rules.max - rules.min < 10 && countWithin(rules, MOST_LISTED).ok;
}

/** Checks the rules, their size and each turn by itself. Whether the turns agree takes a search. */
export function checkPosition(
  position: Position,
  limit: number = MOST_CODES,
): Result<Position, SolverError> {
  const parsed = parseRules(position.rules);
  if (!parsed.ok) return parsed;
  const rules = parsed.value;
  const size = countWithin(rules, limit);
  if (!size.ok) return size;

  for (const [index, clue] of position.history.entries()) {
    const turn = index + 1;
    if (!checkCode(clue.guess, rules, 'guess').ok) return fail({ code: 'invalid-guess', turn });
    if (isImpossible(clue, rules)) return fail({ code: 'impossible-feedback', turn });
  }
  return ok({ rules, history: position.history });
}

/** For clues that no code fits: drops each one, the latest first, that the conflict does not need. */
export function explainConflict<Clue>(
  clues: readonly Clue[],
  anyFits: (clues: readonly Clue[]) => boolean,
): SolverError {
  const impossible = clues.findIndex((clue) => !anyFits([clue]));
  if (impossible >= 0) return { code: 'impossible-feedback', turn: impossible + 1 };
  let needed = clues.map((_, index) => index + 1);
  for (let turn = clues.length; turn > 0; turn--) {
    const without = needed.filter((other) => other !== turn);
    if (!anyFits(without.map((other) => clues[other - 1] as Clue))) needed = without;
  }
  return { code: 'contradiction', turns: needed };
}
