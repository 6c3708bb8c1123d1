export { PuzzlesPage as default } from '../puzzles/PuzzlesPage';
