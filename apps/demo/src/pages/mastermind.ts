export { MastermindPage as default } from '../play/MastermindPage';
