export { dailySeed, dayNumber, nextDayAt } from './calendar';
export { decodeChallenge, encodeChallenge, type Challenge } from '../formats/challenge';
export {
  exportResults,
  importAllResults,
  importResults,
  readAnyResult,
  readResult,
  writeResult,
  type AnyResult,
  type GameResult,
  type SafariResult,
} from '../formats/result';
export { shareText } from './share';
export { statistics, type Statistics } from './statistics';
