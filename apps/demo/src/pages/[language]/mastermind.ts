import { translated } from '../../languages/translated';
import { MastermindPage } from '../../play/MastermindPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(MastermindPage);
