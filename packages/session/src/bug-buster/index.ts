export type { GardenActions } from './garden';
export { blankView, localBugBuster } from './local-game';
export { shownView, type Board } from './phase';
export { createBugBusterSession, type BugBusterSession } from './session';
