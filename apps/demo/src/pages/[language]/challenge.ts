import { ChallengePage } from '../../challenge/ChallengePage';
import { translated } from '../../languages/translated';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(ChallengePage);
