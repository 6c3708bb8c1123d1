export { dailySeed, dayNumber, nextDayAt } from './calendar';
export { decodeChallenge, encodeChallenge, type Challenge } from './challenge';
export { exportResults, importResults, readResult, writeResult, type GameResult } from './results';
export { shareText } from './share';
export { statistics, type Statistics } from './statistics';
