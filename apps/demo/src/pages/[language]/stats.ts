import { translated } from '../../languages/translated';
import { StatsPage } from '../../stats/StatsPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(StatsPage);
