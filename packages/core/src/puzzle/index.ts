export { createPuzzle, type Level, type PuzzleError, type PuzzleOptions } from './create';
export { createGame, end, giveUp, play, toView } from './game';
export type { Game, PlayError, Puzzle, View } from './game';
export { parseRiddle } from './riddle';
export { restore, save } from './save';
export { solvePuzzle, type CluesError } from './solve';
