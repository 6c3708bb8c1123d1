import { GardenPage } from '../../garden/GardenPage';
import { translated } from '../../languages/translated';

export { getStaticPaths, getStaticProps } from '../../languages/static-props';
export default translated(GardenPage);
