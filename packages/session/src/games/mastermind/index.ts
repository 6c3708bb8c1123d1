export { createMastermindSession } from './session';
export { blankView, localMastermind, originOf } from './local-game';
