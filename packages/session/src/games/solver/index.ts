export { createSolverSession, type Draft } from './session';
export type { ImpossibleRow } from './sheet';
