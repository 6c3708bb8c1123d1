/** The strings of `<MastermindPuzzle>`. */
export type PuzzleMessages = {
  puzzleName: string;
  puzzleInstructions: (shape: string) => string;
  puzzlePrompt: string;
  puzzleSubmit: string;
  breaksClue: (turn: number, wouldSay: string) => string;
  puzzleSolved: string;
  puzzleAnswer: (code: string) => string;
  severalCodes: (examples: readonly string[]) => string;
  levelUnreachable: (level: number) => string;
  anotherPuzzle: string;
};

export type LockMessages = {
  /** `length` is the most places that would do. */
  tooLarge: (symbols: number, length: number) => string;
};
