export { createSolverSession, type Draft, type SolverSession } from './session';
export { localSheet, type ImpossibleRow, type SheetMove, type SheetView } from './sheet';
