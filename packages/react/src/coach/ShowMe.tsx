import type { HintMove } from '@games/core/solver';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Choices, fenced, overlayOf, pageOfMove, withFencedPegs } from './moves';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';

type Props = PanelProps & { moves: readonly HintMove[]; onDone: () => void };

/** The sentence that a lesson proves, for "Show me" to stand beside. */
export function conclusionOf(moves: readonly HintMove[], props: PanelProps): ReactNode {
  const { game, messages } = props;
  const last = moves.at(-1);
  return last && withFencedPegs(messages.move(last, game.view.history, fenced).title, props);
}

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
