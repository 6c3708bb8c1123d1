import { GardenPage } from '../garden/GardenPage';
import { withAllEnglish } from '../languages/all-english';

export default withAllEnglish(GardenPage);
