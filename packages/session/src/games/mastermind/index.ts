export { createMastermindSession } from '../../peg-board/session';
export { blankView, localMastermind, originOf } from './local-game';
