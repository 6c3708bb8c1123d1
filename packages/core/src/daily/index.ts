export { dailySeed, dayNumber, nextDayAt } from './calendar';
export { decodeChallenge, encodeChallenge, type Challenge } from '../formats/challenge';
export {
  exportResults,
  importResults,
  readResult,
  writeResult,
  type GameResult,
} from '../formats/result';
export { shareText } from './share';
export { statistics, type Statistics } from './statistics';
