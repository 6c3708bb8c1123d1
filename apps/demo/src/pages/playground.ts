export { PlaygroundPage as default } from '../playground/PlaygroundPage';
