import type { GameError } from '@games/core';
import { parseRules, presets } from '@games/core/mastermind';
import { rulesOrThrow } from '@games/core/internal';
import { english as bugBusterEnglish, type BugBusterMessages } from './bug-buster/messages';
import { describeRefusal } from './bug-buster/wording';
import { english as coachEnglish } from './mastermind/coach/messages';
import { english as mastermindEnglish, type MastermindMessages } from './mastermind/messages';
import type { MastermindOptions } from './mastermind/options';
import { english as solverEnglish } from './mastermind/solver/messages';
import { describeSolverError } from './mastermind/solver/wording';
import { createWording } from './mastermind/wording';
import { describeCommonError, withDefaults } from './shared/messages';
import { resolveRules } from './shared/options';

export type DescribeErrorOptions = Pick<MastermindOptions, 'rules' | 'symbols'> & {
  messages?: Partial<MastermindMessages> | Partial<BugBusterMessages>;
};

/**
 * Any error of either game, of the solver or of a save, in a player's words.
 * @example <Mastermind onRefuse={({ error }) => toast(describeError(error))} />
 */
export function describeError(error: GameError, options: DescribeErrorOptions = {}): string {
  const messages = withDefaults(
    { ...mastermindEnglish, ...coachEnglish, ...solverEnglish },
    options.messages,
  );
  const rules = rulesOrThrow(parseRules(resolveRules(presets, options.rules)));
  return (
    describeCommonError(error, messages) ??
    describeRefusal(error, withDefaults(bugBusterEnglish, options.messages)) ??
    describeSolverError(error, messages) ??
    createWording(messages, rules, options.symbols).refusal(error)
  );
}
