export { ChallengePage as default } from '../challenge/ChallengePage';
