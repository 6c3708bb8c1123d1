import type { State } from '@games/session';
import type { AnyWording } from './game-store';
import { loadingSection } from '../messages/sections/loading';
import { troubleSection } from '../messages/sections/trouble';

/** What to say when a store or the solver has not answered. `tryAgain` labels the button, if one would help. */
export type Trouble = { message?: string; notice?: string; tryAgain?: string };

export function describeTrouble<View, Move>(
  { load, notSaved, source, error, refusals }: State<View, Move, unknown>,
  { texts, messages: { notSaved: notKept } }: AnyWording,
  isHostStore: boolean,
): Trouble {
  const messages = texts(troubleSection);
  const { tryAgain, reloadPage } = texts(loadingSection);
  if (load === 'under-way') return { message: messages.loadingSave };
  if (load === 'failed') return { message: messages.loadFailed, tryAgain };
  if (notSaved === 'gone') {
    return source.isLocal
      ? { notice: messages.saveGone, tryAgain: messages.startNewGame }
      : { notice: messages.notesGone, tryAgain: messages.startNewNotes };
  }

  const notice = notSaved && (isHostStore ? messages.stillSaving : notKept);
  // A local game can fail only by its solver. Once there is a board, its own buttons try again.
  if (!source.isLocal || error?.code !== 'failed') return { notice };
  return {
    notice,
    // A browser may remember a failed import for as long as the page lives.
    message: refusals > 1 ? `${messages.solverFailed} ${reloadPage}` : messages.solverFailed,
    tryAgain: source.waiting ? tryAgain : undefined,
  };
}
