import { translated } from '../../languages/translated';
import { SafariPage } from '../../play/SafariPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(SafariPage);
