export { hintStateOf, positionKey, type HintState, type Kept } from './hint-state';
export type { Adviser, HintActions } from './hints';
export { createLoneHints } from './lone-hints';
