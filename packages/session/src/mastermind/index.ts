export type { Board } from './board';
export {
  activeHole,
  caretOf,
  choose,
  holeToHold,
  moveCursor,
  swap,
  toggleHold,
  typed,
} from './holes';
export { blankView, localMastermind, originOf, type Deal } from './local-game';
export { findClash, noteAt, placeKey, withNextNote, type Clash } from './notes';
export {
  cellsOf,
  erase,
  fillWith,
  isPositional,
  place,
  withDraft,
  type Cell,
  type RowShape,
} from './row';
export { createMastermindSession, shapeOf, type MastermindSession, type Names } from './session';
export { factKey, isMisnoted, isNoted, nextStep, withFactsNoted } from './coaching';
