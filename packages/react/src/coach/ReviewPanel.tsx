import { score } from '@games/core/mastermind';
import type { Review, ReviewedTurn } from '@games/core/solver';
import { useState, type ReactElement, type ReactNode } from 'react';
import { GOOD_SKILL } from '../messages/sections/coach';
import { PlainButton } from '../primitives/Button';
import { oncePerTap } from '../primitives/double-tap';
import { Chart } from './Chart';
import { Comparison } from './Comparison';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';
import { conclusionOf, ShowMe } from './ShowMe';
import { keyTurn, reportOn } from './turn-report';
import { useAnswer } from './use-answer';

function gradeOf(skill: number): 'best' | 'good' | 'weak' {
  if (skill === 100) return 'best';
  return skill >= GOOD_SKILL ? 'good' : 'weak';
}

export function averageOf({ turns }: Review, grade: 'skill' | 'luck'): number {
  return Math.round(turns.reduce((sum, turn) => sum + turn[grade], 0) / turns.length);
}

/** What "Show me" gives before any deduction: the clue that the guess broke, or else the few codes that fitted. */
function detailOf(
  { guess, ruledOutBy, codes = [] }: ReviewedTurn,
  { game, messages }: PanelProps,
): ReactNode {
  const { withPegs } = game.store.wording;
  const clue = ruledOutBy && game.view.history[ruledOutBy - 1];
  if (clue) {
    const broken = messages.couldNotWin(
      ruledOutBy,
      game.spell(clue.guess),
      game.describeClue(clue),
    );
    const instead = messages.wouldAnswer(
      game.spell(guess),
      game.describeClue(score(guess, clue.guess)),
    );
    return (
      <>
        {withPegs(broken, [clue.guess])} {withPegs(instead, [guess])}
      </>
    );
  }
  return codes.length > 1 && withPegs(messages.stillPossible(codes.map(game.spell)), codes);
}

type Shown = { chosen: number; isTaught: boolean; isExplained?: boolean };
type Props = PanelProps & { review: Review };

/** The chart, and one turn at a time. The board's rows wear the grades, and choose the turn. */
function Turn({
  review,
  shown,
  show,
  taught,
  ...props
}: Props & { shown: Shown; show: (shown: Shown) => void; taught: ReactNode }): ReactElement {
  const { game, messages } = props;
  const { chosen, isTaught, isExplained } = shown;
  const trickster = game.hints.machine?.trickster;
  const choose = (number: number): void => show({ chosen: number, isTaught: false });
  const turn = review.turns[chosen - 1] as ReviewedTurn;
  const { ruledOutBy, stronger } = turn;
  const detail = detailOf(turn, props);

  const rows = review.turns.map(({ skill }, index) => ({
    grade: gradeOf(skill),
    label: messages.reviewRow(index + 1, skill),
  }));
  useOverlay(props, {
    lit: ruledOutBy ? [ruledOutBy] : undefined,
    review: { rows, chosen, choose },
  });

  if (isTaught || isExplained) {
    const method = trickster
      ? messages.tricksterMethod
      : `${messages.reviewMethod} ${messages.averageMethod}`;
    return (
      <ReviewSheet {...props} title={messages.goToTurn(chosen)}>
        <p>{isExplained ? method : detail}</p>
        <div className="games-buttons">
          <PlainButton onClick={() => choose(chosen)}>{messages.previousStep}</PlainButton>
        </div>
      </ReviewSheet>
    );
  }

  const { verdict, sentence } = reportOn(
    chosen,
    review,
    game.view,
    messages,
    game.spell,
    trickster,
  );
  return (
    <>
      {review.turns.length < game.view.history.length ? (
        <p className="games-aside">{messages.thinking}</p>
      ) : (
        <Chart review={review} chosen={chosen} messages={messages} lang={game.messages.lang} />
      )}
      <ReviewSheet {...props} title={verdict}>
        <Comparison
          {...props}
          turn={turn}
          onExplain={() => show({ ...shown, isExplained: true })}
        />
        <p className="games-report">
          {game.store.wording.withPegs(sentence, [stronger?.guess])} {taught}{' '}
          {(taught || detail) && (
            <button
              type="button"
              className="games-link"
              onClick={oncePerTap(() => show({ chosen, isTaught: true }))}
            >
              {messages.showMe}
            </button>
          )}
        </p>
        <div className="games-buttons" aria-live="off">
          {[chosen - 1, chosen + 1].map(
            (number, side) =>
              review.turns[number - 1] && (
                <PlainButton key={side} onClick={() => choose(number)}>
                  {messages.goToTurn(number)}
                </PlainButton>
              ),
          )}
        </div>
      </ReviewSheet>
    </>
  );
}

export function ReviewPanel({ review, ...props }: Props): ReactElement {
  const { view } = props.game;
  const [picked, show] = useState<Shown>();
  // Until the player picks a turn, it follows the review, which may come in two parts.
  const shown = picked ?? { chosen: keyTurn(review, view), isTaught: false };
  const history = view.history.slice(0, shown.chosen);
  const isWin = history.at(-1)?.exact === view.rules.length;
  const hasDetail = !!detailOf(review.turns[shown.chosen - 1] as ReviewedTurn, props);
  const lesson = useAnswer(
    'lessonOfLastTurn',
    !isWin && !hasDetail && { rules: view.rules, history },
  );
  const moves = lesson?.ok ? lesson.value : [];
  return shown.isTaught && moves.length ? (
    <ShowMe {...props} moves={moves} onDone={() => show({ ...shown, isTaught: false })} />
  ) : (
    <Turn {...props} {...{ review, shown, show }} taught={conclusionOf(moves, props)} />
  );
}
