import { countCodes } from '@games/core/solver';
import { useSyncExternalStore, type ReactElement } from 'react';
import { codesLeftSection } from '../messages/sections/codes-left';
import { useMastermindStore } from '../peg-board/game';
import { lazyPanel } from '../primitives/lazy-panel';
import { useAnswer } from './use-answer';

/** It loads apart from the rest of the coach, since it is all that a new game shows of it. */
export function CodesLeft(): ReactElement | null {
  const { wording, actions, subscribe, getState } = useMastermindStore();
  const view = useSyncExternalStore(subscribe, () => getState().view);
  const messages = wording.texts(codesLeftSection);
  const isCounted = actions.can.suggest;
  // Before the first clue, arithmetic will do and the solver need not load.
  const total = countCodes(view.rules);
  const deduction = useAnswer('deduce', isCounted && view.history.length > 0 && view);
  if (!isCounted || !total.ok || deduction?.ok === false) return null;

  function describe(all: number): string {
    if (!view.history.length) return messages.codesLeft(all);
    if (!deduction?.ok) return messages.thinking;
    const { estimated, remaining } = deduction.value;
    return (estimated ? messages.aboutCodesLeft : messages.codesLeft)(remaining);
  }
  return (
    <span className="games-codes-left" data-part="coach">
      {describe(total.value)}
    </span>
  );
}

export default /* @__PURE__ */ lazyPanel(CodesLeft);
