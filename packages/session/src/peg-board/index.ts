export type { Board, Overlay } from './board';
export { activeHole, caretOf, holeToHold } from './holes';
export { findClash, hasNotes, markAt, noteAt, type Clash, type Mark } from './notes';
export { cellsOf, isPositional, type RowShape } from './row';
export { shapeOf, type MastermindSession } from './session';
