import type { GameError } from '@games/core';
import { rulesOrThrow } from '@games/core/internal';
import { parseRules } from '@games/core/mastermind';
import { describeRefusal } from './garden/wording';
import type { MastermindOptions } from './peg-board/options';
import { describePuzzleError } from './mastermind/puzzle-wording';
import type { BugBusterMessages, MastermindMessages } from './messages/ready-made';
import { createTexts } from './messages/resolve';
import { createGardenTexts } from './messages/resolve-garden';
import { bugBusterSection } from './messages/sections/bug-buster';
import { describeCommonError } from './messages/sections/common';
import { playSection } from './messages/sections/play';
import { puzzleSection } from './messages/sections/puzzle';
import { savesSection, type SavesMessages } from './messages/sections/saves';
import { solverErrorsSection } from './messages/sections/solver-errors';
import type { FromCatalogue } from './messages/table';
import { createWording } from './peg-board/wording';
import { describeSolverError } from './coach/solver-errors';

function describeSaveError({ code }: GameError, messages: SavesMessages): string | undefined {
  if (code === 'newer-version') return messages.newerSave;
  return code === 'damaged' || code === 'wrong-format' ? messages.damagedSave : undefined;
}

const GARDEN_KEYS = ['outsideGrid', 'notAdjacent', 'mustMove'];

/** Bug Buster's `won`, `lost` and `tooLong` have other details than Mastermind's, and word no error. */
function mastermindKeys({ code }: GameError, { catalogue }: Partial<FromCatalogue>): string[] {
  const english = createTexts();
  const sections = [playSection, puzzleSection, solverErrorsSection, savesSection];
  const clashing = ['won', 'lost', code !== 'too-long' && 'tooLong'];
  const keys = sections.flatMap((section) => Object.keys(english<object>(section)));
  return [...keys.filter((key) => !clashing.includes(key)), catalogue?.terms ? 'catalogue' : ''];
}

type DescribeErrorOptions = Pick<MastermindOptions, 'rules' | 'symbols' | 'display'> & {
  messages?: MastermindMessages | BugBusterMessages;
};

/**
 * Any error of either game, of the solver or of a save, in a player's words.
 * @example <Mastermind onRefuse={({ error }) => toast(describeError(error))} />
 */
export function describeError(error: GameError, options: DescribeErrorOptions = {}): string {
  const given: object = options.messages ?? {};
  // The messages may be either game's, and each game would refuse the other's.
  const only = (keys: readonly string[]): object =>
    Object.fromEntries(Object.entries(given).filter(([key]) => keys.includes(key)));
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const wording = createWording(rules, {
    ...options,
    messages: only(mastermindKeys(error, given)),
  });
  return (
    describeCommonError(error, wording.messages) ??
    describeSaveError(error, wording.texts(savesSection)) ??
    describeRefusal(error, createGardenTexts(only(GARDEN_KEYS))(bugBusterSection)) ??
    describePuzzleError(error, wording) ??
    describeSolverError(error, wording.texts(solverErrorsSection)) ??
    wording.refusal(error)
  );
}
