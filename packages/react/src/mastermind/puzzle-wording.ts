import type { GameError } from '@games/core';
import type { Rules } from '@games/core/mastermind';
import type { CluesError, PuzzleError } from '@games/core/puzzle';
import { countCodes } from '@games/core/solver';
import type { BreaksClue } from '@games/session/games/puzzle';
import { puzzleSection } from '../messages/sections/puzzle';
import type { Wording } from '../peg-board/wording';

export function describeTooLarge(
  { code }: GameError,
  rules: Rules,
  wording: Wording,
): string | undefined {
  if (code !== 'too-many-codes') return undefined;
  let { length } = rules;
  while (!countCodes({ ...rules, length }).ok) length--;
  return wording.texts(puzzleSection).tooLarge(rules.max - rules.min + 1, length);
}

/** Undefined for an error that is not a puzzle's own. */
export function describePuzzleError(reason: GameError, wording: Wording): string | undefined {
  const error = reason as BreaksClue | CluesError | PuzzleError;
  const messages = wording.texts(puzzleSection);
  switch (error.code) {
    case 'breaks-clue':
      return messages.breaksClue(error.turn, wording.clue(error.wouldBe));
    case 'several-codes':
      return messages.severalCodes(error.examples.map(wording.spell));
    case 'level-unreachable':
      return messages.levelUnreachable(error.level);
    default:
      return undefined;
  }
}
