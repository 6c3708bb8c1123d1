export { score, type Code, type CodeError, type Feedback } from './code';
export { createGame, end, giveUp, play, rematch, toView, undo } from './game';
export type { Game, GameOptions, PlayError, Turn, UndoError, View } from './game';
export { parseDigits, parseGuess, parseSecret, type ParseError } from './parse';
export { generatePassword } from './password';
export { limits, parseRules, presets, type PresetName, type Rules } from './rules';
export { restore, save } from './save';
export { formatCode } from './spelling';
