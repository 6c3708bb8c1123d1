import { translated } from '../../languages/translated';
import { BugBusterPage } from '../../play/BugBusterPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(BugBusterPage);
