import type { GameError } from '@games/core';
import type { CluesError, PuzzleError } from '@games/core/puzzle';
import type { BreaksClue } from '@games/session/puzzle';
import * as english from '../../locales/english';
import { compile } from '../../shared/catalogue';
import { withDefaults } from '../../shared/messages';
import type { Wording } from '../wording';
import type { PuzzleMessages } from './messages';

export function puzzleMessages({ messages }: Wording): PuzzleMessages {
  return withDefaults(compile<PuzzleMessages>(english.puzzle, 'en'), messages);
}

/** Undefined for an error that is not a puzzle's own. */
export function describePuzzleError(reason: GameError, wording: Wording): string | undefined {
  const error = reason as BreaksClue | CluesError | PuzzleError;
  const messages = puzzleMessages(wording);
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
