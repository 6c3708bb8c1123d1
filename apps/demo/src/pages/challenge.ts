import { ChallengePage } from '../challenge/ChallengePage';
import { withAllEnglish } from '../languages/all-english';

export default withAllEnglish(ChallengePage);
