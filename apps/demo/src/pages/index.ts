import { Home } from '../home/Home';
import { withAllEnglish } from '../languages/all-english';

export default withAllEnglish(Home);
