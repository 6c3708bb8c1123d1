import { compileEnglish } from '../compile';
import type { Section, TextsOf, With } from '../table';
import { playSection, type PlayMessages } from './play';
import { rowErrorsTable } from './solver-errors';

/** For `<MastermindSolver>`. */
export const solverTable = {
  solverName: 'Mastermind solver',
  solverIntro: [
    'Think of {shape}, and score my guesses. Playing elsewhere? Type your own guess over mine.',
    'shape',
  ],
  solverSure: ['It must be {code}.', 'code'],
  /** While several codes are left. A function is given the code and then the count, and replaces `solverSure` too. */
  solverGuess: [
    '{count, plural, one {# code left. I guess {code}.} other {# codes left. I guess {code}.}}',
    '#count code',
  ],
  solverWon: [
    '{count, plural, one {Cracked it in # guess!} other {Cracked it in # guesses!}}',
    '#count',
  ],
  solverLost: ['I am out of guesses after {count}. You win!', '#count'],
  guessField: 'Guess',
  answer: 'Answer',
  saveRow: 'Save',
  cancel: 'Cancel',
  editRow: ['Edit row {row}', '#row'],
  edit: 'Edit',
  removeRow: 'Remove',
  startOver: 'Start over',
  bringBack: 'Bring the rows back',
  chooseCounts: 'Choose both counts first.',
  impossible: ['That answer is impossible: {clue} No password could give it.', 'clue'],
  inConflict: 'In conflict',

  /** `solverIntro`. A function is given the length, the least and greatest symbols, and whether they repeat. */
  solverInstructions: [null, 'shape #length #min #max'],
} as const;

type Texts = TextsOf<typeof solverTable & typeof rowErrorsTable>;
type Composed = {
  solverInstructions: (length: number, min: number, max: number, repeats: boolean) => string;
  solverGuess: (guess: string, remaining: number) => string;
};

export type SolverMessages = With<Texts, Composed>;

export function composeSolver(texts: Texts, shapeOf: PlayMessages['shape']): Composed {
  return {
    solverInstructions(length, min, max, repeats) {
      const shape = shapeOf({ length, min, max, repeats: repeats ? 'anywhere' : 'never' });
      return texts.solverInstructions?.(shape, length, min, max) ?? texts.solverIntro(shape);
    },
    solverGuess: (guess, remaining) =>
      remaining === 1 ? texts.solverSure(guess) : texts.solverGuess(remaining, guess),
  };
}

export const solverSection: Section<SolverMessages> = {
  english: compileEnglish(solverTable, rowErrorsTable),
  compose: (texts: Texts, _, messagesOf) => composeSolver(texts, messagesOf(playSection).shape),
};
