import { withAllEnglish } from '../languages/all-english';
import { PuzzlesPage } from '../puzzles/PuzzlesPage';

export default withAllEnglish(PuzzlesPage);
