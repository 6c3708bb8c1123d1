/** The strings of the default layout. A `name` is a symbol or a peg, already worded. */
export type TableMessages = {
  done: string;
  openGrid: string;
  askHint: string;
  openReview: string;
  clearNotes: string;
  restoreNotes: string;
  keysMark: string;
  pegsMark: string;
  markOut: string;
  markIn: string;
  markNotHere: string;
  markHere: string;
  noMark: string;
  marked: (name: string, mark: string) => string;
  pegAt: (turn: number, place: number, symbol: string) => string;
  symbolAt: (symbol: string, place: number) => string;
  earlierRows: (first: number, last: number) => string;
  latestRows: string;
  wrongPlace: string;
  hardModeRule: string;
  hardModeRepeats: string;
  /** These follow a figure, and agree with it. */
  guessesFigure: (count: number) => string;
  hintsFigure: (count: number) => string;
  undosFigure: (count: number) => string;
  wrongAnswersFigure: (count: number) => string;
  spareFigure: string;
  placedFigure: string;
  skillFigure: string;
};

/** The strings of the rules and their example. `pegs` are drawn. */
export type HelpMessages = {
  helpGoal: (turns: number, shape: string) => string;
  helpLockGoal: (shape: string) => string;
  helpRepeats: string;
  exampleSecret: string;

  exampleGuess: string;
  exampleCorrect: (count: number, pegs: string) => string;
  examplePlaced: (count: number, pegs: string) => string;
  exampleMisplaced: (count: number, pegs: string) => string;
  examplePegged: (count: number, pegs: string) => string;
  helpNotWhich: string;
  helpTools: string;
  helpLockTools: string;
};
