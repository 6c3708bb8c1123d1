import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For `<MastermindPuzzle>`. */
export const puzzleTable = {
  puzzleName: 'Lock puzzle',
  puzzleInstructions: ['One code fits every row: {shape}.', 'shape'],
  puzzlePrompt: 'Find the code that opens the lock.',
  puzzleSubmit: 'Open',
  breaksClue: [
    'That does not fit row {row}. If it were the code, that row would say: {clue}',
    '#row clue',
  ],
  puzzleSolved: 'Click! The lock opens.',
  puzzleAnswer: ['The code was {code}.', 'code'],
  severalCodes: ['More than one code fits these clues, such as {codes}.', 'codes[]'],
  levelUnreachable: ['These rules make no puzzle of level {level}.', '#level'],
  anotherPuzzle: 'Another puzzle?',
  anotherTry: 'Another try at the same lock?',
  lockAgain: 'Lock it again for the next player?',
} as const;

/** For rules that no puzzle can have. */
export const lockTable = {
  /** `length` is the most places that would do. */
  tooLarge: [
    'These rules are too large for a puzzle. With {count} {symbols}, it can have at most {length} places.',
    '#count #length',
  ],
} as const;

export type PuzzleMessages = TextsOf<typeof puzzleTable & typeof lockTable>;

export const puzzleSection: Section<PuzzleMessages> = {
  english: compileEnglish(puzzleTable, lockTable),
};
