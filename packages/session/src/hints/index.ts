export type { HintActions, HintMemory } from '../engine/hint-memory';
export { hintStateOf, positionKey, type HintState } from './hint-state';
export type { Adviser } from './hints';
export { createLoneHints } from './lone-hints';
export { createHintMachine } from './machine';
