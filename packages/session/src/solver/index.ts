export { createSolverSession, type Draft, type SolverSession } from './session';
export type { ImpossibleRow } from './sheet';
