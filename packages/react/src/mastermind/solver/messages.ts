import { plural } from '../../shared/messages';

/** The strings of `<MastermindSolver>`. */
export type SolverMessages = {
  solverName: string;
  solverInstructions: (length: number, min: number, max: number, repeats: boolean) => string;
  solverGuess: (guess: string, remaining: number) => string;
  solverWon: (turns: number) => string;
  guessField: string;
  answer: string;
  saveRow: string;
  cancel: string;
  editRow: (turn: number) => string;
  edit: string;
  removeRow: string;
  startOver: string;
  chooseCounts: string;
  impossible: (clue: string) => string;
  conflict: (turns: readonly number[]) => string;
  impossibleRow: (turn: number) => string;
  inConflict: string;
};

export const english: SolverMessages = {
  solverName: 'Mastermind solver',
  solverInstructions: (length, min, max, repeats) =>
    `Think of ${length} ${repeats ? '' : 'different '}digits from ${min} to ${max}, and score my guesses. Playing elsewhere? Type your own guess over mine.`,
  solverGuess: (guess, remaining) =>
    remaining === 1
      ? `It must be ${guess}.`
      : `${plural('en', remaining, 'code', 'codes')} left. I guess ${guess}.`,
  solverWon: (turns) => `Cracked it in ${plural('en', turns, 'guess', 'guesses')}!`,
  guessField: 'Guess',
  answer: 'Answer',
  saveRow: 'Save',
  cancel: 'Cancel',
  editRow: (turn) => `Edit row ${turn}`,
  edit: 'Edit',
  removeRow: 'Remove',
  startOver: 'Start over',
  chooseCounts: 'Choose both counts first.',
  impossible: (clue) => `That answer is impossible: ${clue} No password could give it.`,
  conflict: (turns) =>
    `Rows ${new Intl.ListFormat('en').format(turns.map(String))} conflict: no password fits them together. Edit one of them.`,
  impossibleRow: (turn) => `No password could give row ${turn}.`,
  inConflict: 'In conflict',
};
