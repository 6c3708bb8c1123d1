export { SolverPage as default } from '../play/SolverPage';
