export { BugBusterPage as default } from '../play/BugBusterPage';
