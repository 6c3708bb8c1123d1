export { score, type Code, type CodeError, type Feedback } from './code';
export { createGame, play, rematch, toView } from './game';
export type { Game, GameOptions, PlayError, Turn, View } from './game';
export { parseDigits, parseGuess, parseSecret, type ParseError } from './parse';
export { generatePassword } from './password';
export { parseRules, presets, type PresetName, type Rules } from './rules';
export { restore, save } from './save';
