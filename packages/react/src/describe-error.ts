import type { GameError } from '@games/core';
import { parseRules } from '@games/core/mastermind';
import { rulesOrThrow } from '@games/core/internal';
import { toPlayMessages, type BugBusterMessages } from './bug-buster/messages';
import { describeRefusal } from './bug-buster/wording';
import * as english from './messages/defaults';
import type { MastermindMessages } from './mastermind/messages';
import type { MastermindOptions } from './mastermind/options';
import { describePuzzleError } from './mastermind/puzzle-wording';
import { describeSolverError, solverErrorMessages } from './solver/errors';
import { createWording } from './peg-board/wording';
import { describeCommonError, withDefaults, type SaveMessages } from './messages/common';

function describeSaveError({ code }: GameError, messages: SaveMessages): string | undefined {
  if (code === 'newer-version') return messages.newerSave;
  return code === 'damaged' || code === 'wrong-format' ? messages.damagedSave : undefined;
}

type DescribeErrorOptions = Pick<MastermindOptions, 'rules' | 'symbols'> & {
  messages?: Partial<MastermindMessages> | Partial<BugBusterMessages>;
};

/**
 * Any error of either game, of the solver or of a save, in a player's words.
 * @example <Mastermind onRefuse={({ error }) => toast(describeError(error))} />
 */
export function describeError(error: GameError, options: DescribeErrorOptions = {}): string {
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const wording = createWording(rules, {
    ...options,
    messages: options.messages as Partial<MastermindMessages>,
  });
  return (
    describeCommonError(error, wording.messages) ??
    describeSaveError(error, withDefaults(english.saves, options.messages)) ??
    describeRefusal(
      error,
      withDefaults(toPlayMessages(english.common, english.bugBuster), options.messages),
    ) ??
    describePuzzleError(error, wording) ??
    describeSolverError(error, solverErrorMessages(wording)) ??
    wording.refusal(error)
  );
}
