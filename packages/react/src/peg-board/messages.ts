/** The strings of the row being entered. A `place` or `turn` counts from 1. */
export type RowMessages = {
  emptySlot: (place: number) => string;
  filledSlot: (place: number, symbol: string) => string;
  heldSlot: (place: number, symbol: string) => string;
  entryHelp: string;
  hold: string;
  holdHelp: string;
  copyRow: (turn: number) => string;
  notes: string;
  clashRuledOut: (symbol: string, place: number) => string;
  clashCertain: (symbol: string, place: number) => string;
  clashMissing: (symbol: string) => string;
};

/** The strings of the grid of notes. */
export type NotesMessages = {
  notesGrid: string;
  notesHelp: string;
  /** @deprecated It is shown nowhere. */
  notesHelpByColumn: string;
  noteCell: (symbol: string, place: number) => string;
};

export type GridMessages = { placeName: (place: number) => string; otherSymbols: string };

/** The strings of `<MastermindSecretEntry>`. */
export type SecretMessages = {
  secretName: string;
  secretInstructions: (shape: string) => string;
  secretField: string;
  secretSubmit: string;
  showSecret: string;
  hiddenSymbol: string;
  secretRepeated: string;
};
