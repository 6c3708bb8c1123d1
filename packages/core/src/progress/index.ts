export { readChallenge, type AnyChallenge } from '../formats/challenge';
export { readResults, type FinishedGame } from '../formats/result';
export type { Help } from './marks';
export { furthest, readProgress, type Progress } from './read';
