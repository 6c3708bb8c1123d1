import { translated } from '../../languages/translated';
import { PuzzlesPage } from '../../puzzles/PuzzlesPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(PuzzlesPage);
