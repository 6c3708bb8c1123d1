export type { Board } from './board';
export {
  factKey,
  hintOf,
  isHintOpen,
  isMisnoted,
  isNoted,
  nextStep,
  withFactsNoted,
} from './coaching';
export { activeHole, caretOf, holeToHold } from './holes';
export { blankView, localMastermind, originOf, type Deal } from './local-game';
export { findClash, hasNotes, markAt, noteAt, type Clash, type Mark } from './notes';
export { cellsOf, isPositional, type RowShape } from './row';
export { createMastermindSession, shapeOf } from './session';
export type { Abilities, MastermindSession } from './session';
