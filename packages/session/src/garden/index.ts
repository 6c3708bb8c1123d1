export type { GardenActions } from './garden';
export { shownView, type Board } from './phase';
