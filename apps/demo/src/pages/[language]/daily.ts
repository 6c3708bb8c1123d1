import { DailyPage } from '../../daily/DailyPage';
import { translated } from '../../languages/translated';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(DailyPage);
