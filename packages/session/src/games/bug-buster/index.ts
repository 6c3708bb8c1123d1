export type { GardenActions } from '../../garden/garden';
export { blankView, localBugBuster } from './local-game';
export { shownView, type Board } from '../../garden/phase';
export { createBugBusterSession, type BugBusterSession } from './session';
