import { RESULT_PREFIX } from './keys';
import { keysFrom } from './storage';

/** Of each daily puzzle, and of the ladder. A board has the notes and hints that a result lacks. */
export const MOST_FINISHED_BOARDS = 30;

/** A new player has nothing to give way, and so fetches no code for it. If the fetch fails, the next page tries. */
export function settleLater(): void {
  if (keysFrom(RESULT_PREFIX).length > MOST_FINISHED_BOARDS)
    import('./settle').then(({ settle }) => settle()).catch(() => undefined);
}
