export { createGame, type Game, type GameOptions } from './game';
export { move, type Cell, type Hop } from './grid';
export type { Species } from './habits';
export { odds, type CellOdds } from './odds';
export { checkPick, end, giveUp, play, type PlayError } from './play';
export { review, type Review } from './review';
export { limits, parseRules, presets, type PresetName, type Rules } from './rules';
export { restore, save } from './save';
export { toView, type Turn, type View } from './view';
