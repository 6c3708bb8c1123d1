import { DailyPage } from '../daily/DailyPage';
import { withAllEnglish } from '../languages/all-english';

export default withAllEnglish(DailyPage);
