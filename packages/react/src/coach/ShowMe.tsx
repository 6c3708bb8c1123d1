import type { HintMove } from '@games/core/solver';
import { useState, type ReactElement } from 'react';
import { Choices, overlayOf, pageOfMove } from './moves';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';

type Props = PanelProps & { moves: readonly HintMove[]; onDone: () => void };

/** One turn's lesson in the review, drawn as a hint is. */
export function ShowMe({ moves, onDone, ...props }: Props): ReactElement {
  const [index, setIndex] = useState(0);
  const stepping = {
    moves,
    index,
    next: () => setIndex(index + 1),
    back: () => setIndex(index - 1),
  };
  useOverlay(props, overlayOf(moves[index]));
  const { title, body, choices } = pageOfMove(stepping, props, {
    choices: [[props.messages.done, onDone]],
  });
  return (
    <ReviewSheet {...props} title={title}>
      {body}
      <Choices choices={choices} />
    </ReviewSheet>
  );
}
