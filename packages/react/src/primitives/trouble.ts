import type { State } from '@games/session';
import type { CommonMessages } from '../messages/sections/common';
import { loadingSection } from '../messages/sections/loading';
import { troubleSection } from '../messages/sections/trouble';
import type { Texts } from '../messages/table';

/** What to say when a store or the solver has not answered. `tryAgain` labels the button, if one would help. */
export type Trouble = { message?: string; notice?: string; tryAgain?: string };

export function describeTrouble<View, Move>(
  { load, notSaved, source, error }: State<View, Move, unknown>,
  { messages: given, texts }: { messages: CommonMessages; texts: Texts },
  isHostStore: boolean,
): Trouble {
  const messages = texts(troubleSection);
  const { tryAgain } = texts(loadingSection);
  if (load === 'under-way') return { message: messages.loadingSave };
  if (load === 'failed') return { message: messages.loadFailed, tryAgain };

  if (notSaved === 'gone') {
    return source.isLocal
      ? { notice: messages.saveGone, tryAgain: messages.startNewGame }
      : { notice: messages.notesGone, tryAgain: messages.startNewNotes };
  }

  const unsaved = isHostStore ? messages.stillSaving : given.notSaved;
  const notice = notSaved ? unsaved : undefined;
  // A local game can fail only by its solver. Once there is a board, its own buttons try again.
  if (!source.isLocal || error?.code !== 'failed') return { notice };
  return {
    notice,
    message: messages.solverFailed,
    tryAgain: source.waiting ? tryAgain : undefined,
  };
}
