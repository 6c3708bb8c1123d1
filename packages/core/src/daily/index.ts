export { dailySeed, dayNumber, nextDayAt } from './calendar';
export { encodeChallenge } from '../formats/challenge';
export { exportResults, writeResult } from '../formats/result';
export { shareText } from './share';
export { statistics, type Statistics } from './statistics';
