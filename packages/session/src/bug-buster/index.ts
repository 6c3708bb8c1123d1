export { blankView, localBugBuster } from './local-game';
export { shownView, trailOf, type Board } from './phase';
export { createBugBusterSession, type BugBusterSession } from './session';
