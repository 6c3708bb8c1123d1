import { withAllEnglish } from '../languages/all-english';
import { PlaygroundPage } from '../playground/PlaygroundPage';

export default withAllEnglish(PlaygroundPage);
