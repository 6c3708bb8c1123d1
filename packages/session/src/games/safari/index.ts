export { blankView, localSafari } from './local-game';
export {
  createSafariSession,
  encounterInView,
  type SafariBoard,
  type SafariSession,
} from './session';
