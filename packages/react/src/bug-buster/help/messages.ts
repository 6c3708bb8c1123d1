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
  /** Follows a species' name and habit. */
  helpRing: string;
  helpDetails: string;
  helpBack: string;
};
