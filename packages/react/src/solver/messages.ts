import { messagesOf, type Catalogue, type Terms } from '../messages/catalogue';

/** The strings of `<MastermindSolver>`. */
export type SolverMessages = {
  solverName: string;
  solverInstructions: (length: number, min: number, max: number, repeats: boolean) => string;
  solverGuess: (guess: string, remaining: number) => string;
  solverWon: (turns: number) => string;
  solverLost: (turns: number) => string;
  guessField: string;
  answer: string;
  saveRow: string;
  cancel: string;
  editRow: (turn: number) => string;
  edit: string;
  removeRow: string;
  startOver: string;
  bringBack: string;
  chooseCounts: string;
  impossible: (clue: string) => string;
  conflict: (turns: readonly number[]) => string;
  impossibleRow: (turn: number) => string;
  inConflict: string;
};

type Texts = Omit<SolverMessages, 'solverInstructions' | 'solverGuess'> & {
  solverIntro: (shape: string) => string;
  solverSure: (guess: string) => string;
  solverGuess: (remaining: number, guess: string) => string;
};

export type SolverCatalogue = Catalogue<Texts>;

type Shape = (rules: {
  length: number;
  min: number;
  max: number;
  repeats: 'anywhere' | 'never';
}) => string;

export function toSolverMessages(
  catalogue: SolverCatalogue,
  lang: string,
  shape: Shape,
  terms: Terms,
): SolverMessages {
  const texts = messagesOf<Texts>(catalogue, lang, terms);
  return {
    ...texts,
    solverInstructions: (length, min, max, repeats) =>
      texts.solverIntro(shape({ length, min, max, repeats: repeats ? 'anywhere' : 'never' })),
    solverGuess: (guess, remaining) =>
      remaining === 1 ? texts.solverSure(guess) : texts.solverGuess(remaining, guess),
  };
}
