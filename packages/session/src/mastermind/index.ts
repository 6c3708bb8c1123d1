export { blankView, localMastermind, originOf, type Deal } from './local-game';
export { createMastermindSession, type Board, type MastermindSession } from './session';
