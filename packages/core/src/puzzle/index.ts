export {
  createPuzzle,
  type Level,
  type Puzzle,
  type PuzzleError,
  type PuzzleOptions,
} from './create';
export { solvePuzzle, type CluesError } from './solve';
