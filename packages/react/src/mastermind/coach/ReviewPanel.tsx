import type { Review, ReviewedTurn } from '@games/core/solver';
import { useState, type ReactElement } from 'react';
import { innerOf } from '../inner';
import { Chart } from './Chart';
import { GOOD_SKILL } from './messages';
import { useOverlay, type PanelProps } from './panel';
import { TurnLesson } from './TurnLesson';
import { keyTurn, reportOn } from './turn-report';

function gradeOf(skill: number): 'best' | 'good' | 'weak' {
  if (skill === 100) return 'best';
  return skill >= GOOD_SKILL ? 'good' : 'weak';
}

/** The chart, and one turn at a time. The board's rows wear the grades, and choose the turn. */
export function ReviewPanel({ review, ...props }: PanelProps & { review: Review }): ReactElement {
  const { game, messages } = props;
  const [chosen, choose] = useState(() => keyTurn(review));
  const {
    guess,
    before,
    after,
    skill,
    luck,
    stronger,
    ruledOutBy,
    codes = [],
  } = review.turns[chosen - 1] as ReviewedTurn;
  const rows = review.turns.map((turn, index) => ({
    skill: turn.skill,
    grade: gradeOf(turn.skill),
    label: messages.reviewRow(index + 1, turn.skill),
  }));
  useOverlay(props, { lit: ruledOutBy ? [ruledOutBy] : [], review: { rows, chosen, choose } });

  const average = (grade: 'skill' | 'luck'): number =>
    Math.round(review.turns.reduce((sum, turn) => sum + turn[grade], 0) / review.turns.length);
  const named = [stronger?.guess, ...codes, ...game.view.history.map(({ guess }) => guess)];
  const { withPegs } = innerOf(game).wording;
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <div className="games-review" role="group" aria-label={messages.review} tabIndex={0}>
      <p className="games-aside">
        <b>{messages.review}</b>{' '}
        <span>{messages.reviewSummary(average('skill'), average('luck'), game.hintsUsed)}</span>
      </p>
      <Chart review={review} chosen={chosen} messages={messages} />
      <div className="games-report" aria-live="polite">
        <p>
          <b className="games-number">{chosen}</b> {withPegs(game.spell(guess), [guess])}{' '}
          <b>{messages.narrowed(before, after)}</b>{' '}
          <span>{`${messages.skill} ${skill} · ${messages.luck} ${luck}`}</span>
        </p>
        <p>
          {reportOn(chosen, review, game, messages).map((sentence) => (
            <span key={sentence}>{withPegs(sentence, named)} </span>
          ))}
        </p>
        <TurnLesson {...props} turn={chosen} couldWin={!ruledOutBy} />
      </div>
      <p className="games-aside">
        {`${messages.reviewMethod} ${review.coachLineEstimated ? messages.estimated : ''}`}
      </p>
    </div>
  );
}
