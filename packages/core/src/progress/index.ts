export { readChallenge, type AnyChallenge } from '../formats/challenge';
export { readResults, type FinishedGame } from '../formats/result';
export { scramble, unscramble, type LockContents } from '../formats/scrambled';
export type { Help } from './marks';
export { furthest, readProgress, type Progress } from './read';
