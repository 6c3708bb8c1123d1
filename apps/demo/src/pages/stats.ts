import { withAllEnglish } from '../languages/all-english';
import { StatsPage } from '../stats/StatsPage';

export default withAllEnglish(StatsPage);
