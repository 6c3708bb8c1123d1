import { Home } from '../../home/Home';
import { translated } from '../../languages/translated';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(Home);
