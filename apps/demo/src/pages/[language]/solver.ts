import { translated } from '../../languages/translated';
import { SolverPage } from '../../play/SolverPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(SolverPage);
