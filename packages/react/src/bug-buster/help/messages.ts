/** The rules, and their worked examples. Their defaults load with the sheet. */
export type GardenHelpMessages = {
  helpPick: string;
  helpChances: (chances: number) => string;
  helpHabit: string;
  helpSafari: (bugs: number, worth: number) => string;
  helpCosts: (watchCost: number, missCost: number) => string;
  helpToWin: (catches: number) => string;
  /** The example of a bug with no habit, which may or may not stay put. */
  helpStays: (cells: number) => string;
  helpMoves: (cells: number) => string;
  /** These two go either side of a species' habit. */
  helpExample: (name: string) => string;
  helpRing: string;
  helpDetails: string;
  helpBack: string;
};
