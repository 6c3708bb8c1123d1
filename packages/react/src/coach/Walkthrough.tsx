import { cluesOf } from '@games/core/internal';
import { useEffect, type ReactElement } from 'react';
import { describeFailure } from './failure';
import { Choices, overlayOf, pageOfMove, type Page } from './moves';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';
import { useAnswer } from './use-answer';

/** A lock's solution, drawn as its hints are. */
export function Walkthrough(props: PanelProps): ReactElement {
  const { game, messages } = props;
  const { hint } = game;
  const { open, moves, error } = hint;
  // The whole solution can take seconds, so its first move is asked for ahead of it.
  const { rules } = game.view;
  const opening = useAnswer('opening', { rules, history: cluesOf(game.view) });
  const first = opening?.ok && !error ? opening.value.moves.slice(0, 1) : [];
  const shown = moves.length ? hint : { ...hint, moves: first, index: 0 };
  useEffect(open, [open, game.hints.gameNumber]);
  useOverlay(props, overlayOf(shown.moves[shown.index]));

  const waiting: Page = {
    title: messages.walkthrough,
    body: <p>{error ? describeFailure(error, messages) : messages.thinking}</p>,
    choices: [],
  };
  const { title, body, choices } = shown.moves.length
    ? pageOfMove(shown, props, {
        choices: [[moves.length ? messages.nextStep : messages.thinking]],
      })
    : waiting;
  return (
    <ReviewSheet {...props} title={title}>
      {body}
      <Choices choices={choices} />
    </ReviewSheet>
  );
}
