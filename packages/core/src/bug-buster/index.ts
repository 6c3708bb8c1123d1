export { checkPick, createGame, play } from './game';
export type { Game, GameOptions, PlayError } from './game';
export { move, type Cell } from './grid';
export type { Species } from './habits';
export { odds, type CellOdds } from './odds';
export { review, type Review } from './review';
export { parseRules, presets, type PresetName, type Rules } from './rules';
export { restore, save } from './save';
export { toView, type Hop, type Turn, type View } from './view';
