export { SafariPage as default } from '../play/SafariPage';
