import type { ReactElement, ReactNode } from 'react';
import { Sheet } from '../primitives/Sheet';
import { GROUP } from '../primitives/roles';
import { focusEntryAfterMouse } from '../peg-board/focus';
import { describeFailure } from './failure';
import { Choices, fenced, overlayOf, pageOfMove, type Choice, type Page } from './moves';
import { useOverlay, type PanelProps } from './panel';

function pageOf(props: PanelProps): Page {
  const { game, messages } = props;
  const { wording } = game.store;
  const { hint } = game;
  const { moves, suggestion, wrongNotes, error } = hint;
  const plain = (text: ReactNode, ...choices: Choice[]): Page => ({
    title: messages.hint,
    body: <p>{text}</p>,
    choices,
  });
  const another: Choice = [messages.anotherHint, hint.another];
  if (error) return plain(describeFailure(error, messages));

  if (suggestion) {
    const { guess, estimated } = suggestion;
    const sentence = messages.suggestion(game.spell(guess), suggestion);
    const text = wording.withPegs(estimated ? `${sentence} ${messages.estimated}` : sentence, [
      guess,
    ]);
    return plain(text, ...(moves.length ? [another] : []), [messages.fillIn, hint.fill]);
  }
  if (!moves.length) return plain(hint.thinking ? messages.thinking : messages.noMoreHints);

  const suggest: Choice[] = game.can.suggest ? [[messages.hintGuess, hint.suggest]] : [];
  return pageOfMove(hint, props, {
    choices: [another, ...suggest, [messages.noteIt, hint.note]],
    remark: wrongNotes[0] && messages.wrongNote(fenced(wrongNotes[0].symbol)),
  });
}

/** A reason, a move at a time, and then an offer to note it. Or a guess. */
export function Hint(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { hint } = game;
  useOverlay(props, overlayOf(hint.suggestion || hint.error ? undefined : hint.moves[hint.index]));
  const { title, body, choices } = pageOf(props);

  return (
    <Sheet
      title={title}
      onClose={hint.close}
      onClick={focusEntryAfterMouse}
      role={GROUP}
      tabIndex={-1}
      aria-label={messages.hint}
      aria-live="polite"
      aria-busy={hint.thinking}
      data-part="hint"
      data-focus-target=""
    >
      {body}
      <Choices choices={choices} />
    </Sheet>
  );
}
