import type { ReactElement, ReactNode } from 'react';
import { Figures, Tool } from '../primitives/tray';
import { innerOf } from './inner';
import { useScene } from '../peg-board/context';
import { PlayAgain } from '../peg-board/Panels';

const CHART = 'M4 4v16h16M7 9l4 4 4 1 5 4';

/** The guesses, then whatever help was had, and in the room that is left how well it went. */
export function EndingFigures({ skill }: { skill: ReactNode }): ReactElement | null {
  const { game, words } = useScene('Ending');
  const { history, status, turnsLeft } = game.view;
  const { hints, undos, wrongAnswers } = game.help;
  const figures: [ReactNode, string][] = [];

  if (innerOf(game).session.can.afterwards === 'review') {
    if (!history.length) return null;
    figures.push([history.length, words.guessesFigure(history.length)]);
    const mostPlaced = Math.max(...history.map(({ exact }) => exact));
    if (!game.coach)
      figures.push(
        status === 'won' ? [turnsLeft, words.spareFigure] : [mostPlaced, words.placedFigure],
      );
    else if (!hints || !undos) figures.push([skill ?? '…', words.skillFigure]);
  } else figures.push([wrongAnswers, words.wrongAnswersFigure(wrongAnswers)]);

  if (hints || (game.coach && !undos)) figures.push([hints, words.hintsFigure(hints)]);
  if (undos) figures.push([undos, words.undosFigure(undos)]);
  return <Figures figures={figures} />;
}

/** The way to play again, the way to the review, and the host's own ending. */
export function WhatNext({
  canReview,
  children,
}: {
  canReview: boolean;
  children: ReactNode;
}): ReactElement {
  const { game, classOf, words } = useScene('Ending');
  return (
    <div className="games-after">
      {game.canRestart && (
        <div className="games-ending">
          <PlayAgain />
        </div>
      )}
      {canReview && (
        <Tool
          icon={CHART}
          classOf={classOf}
          data-opens="review"
          onClick={() => game.showPanel('review')}
        >
          {words.openReview}
        </Tool>
      )}
      {children}
    </div>
  );
}
