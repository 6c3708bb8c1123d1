export { NotFound as default } from '../site/NotFound';
