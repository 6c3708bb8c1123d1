import { translated } from '../../languages/translated';
import { PlaygroundPage } from '../../playground/PlaygroundPage';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(PlaygroundPage);
