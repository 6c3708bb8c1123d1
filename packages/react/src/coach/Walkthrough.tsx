import { useEffect, type ReactElement } from 'react';
import { describeFailure } from './failure';
import { Choices, overlayOf, pageOfMove, type Page } from './moves';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';

/** A lock's solution, drawn as its hints are. */
export function Walkthrough(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { hint } = game;
  const { open, moves, error } = hint;
  useEffect(open, [open, game.hints.gameNumber]);
  useOverlay(props, overlayOf(moves[hint.index]));

  const waiting: Page = {
    title: messages.walkthrough,
    body: <p>{error ? describeFailure(error, messages) : messages.thinking}</p>,
    choices: [],
  };
  const { title, body, choices } = moves.length
    ? pageOfMove(hint, props, { choices: [[messages.nextStep]] })
    : waiting;
  return (
    <ReviewSheet {...props} title={title}>
      {body}
      <Choices choices={choices} />
    </ReviewSheet>
  );
}
