import type { Code, Turn } from '@games/core/mastermind';
import type { Review, ReviewedTurn } from '@games/core/solver';
import type { CSSProperties, ReactElement } from 'react';
import type { MastermindGame } from '../use-mastermind';
import type { CoachMessages } from './messages';

type Props = { game: MastermindGame; review: Review; messages: CoachMessages };

const rounded = (average: number): number => (average < 20 ? average : Math.round(average));

function ReviewedGuess({ game, review, messages, index }: Props & { index: number }): ReactElement {
  const { history, status } = game.view;
  const { guess, before, after, expected, skill, luck, stronger, ruledOutBy } = review.turns[
    index
  ] as ReviewedTurn;
  const spell = (code: Code): string => game.spell(code).replaceAll(' ', '\u00a0');
  const won = status === 'won' && index === history.length - 1;
  const clue = ruledOutBy && (history[ruledOutBy - 1] as Turn);
  // A log scale, on which each good guess takes off a similar length.
  const width = (codes: number): string =>
    `${3 + (97 * Math.log(codes)) / Math.log(review.turns[0]?.before ?? 2)}%`;
  return (
    <li>
      <div className="games-bar">
        <b>{game.messages.row(index + 1, game.spell(guess))}</b>
        <span>{messages.narrowed(before, after)}</span>
      </div>
      <div
        className="games-chart"
        style={{ '--_before': width(before), '--_after': width(after) } as CSSProperties}
      />
      <p>
        <b className="games-grade">
          {messages.skill} {skill}
        </b>{' '}
        <b className="games-grade">
          {messages.luck} {luck}
        </b>{' '}
        {messages.verdict(skill, won)}{' '}
        {stronger &&
          !won &&
          messages.stronger(spell(stronger.guess), rounded(stronger.expected), rounded(expected))}
      </p>
      {clue ? (
        <p className="games-aside">
          {messages.couldNotWin(ruledOutBy, spell(clue.guess), game.describeClue(clue))}
        </p>
      ) : null}
      {review.certainAfter === index + 1 && !won && (
        <p className="games-advice">{messages.becameCertain}</p>
      )}
    </li>
  );
}

export function ReviewList(props: Props): ReactElement {
  const { game, review, messages } = props;
  const average = (grade: 'skill' | 'luck'): number =>
    Math.round(review.turns.reduce((sum, turn) => sum + turn[grade], 0) / review.turns.length);
  return (
    <details className="games-details" open>
      <summary>{messages.review}</summary>
      <p>
        <b>{messages.reviewSummary(average('skill'), average('luck'), game.hintsUsed)}</b>
      </p>
      <p className="games-aside">{messages.reviewMethod}</p>
      <ol className="games-review">
        {review.turns.map((_, index) => (
          <ReviewedGuess key={index} {...props} index={index} />
        ))}
      </ol>
      {game.view.gaveUp && (
        <p className="games-advice">{messages.gaveUpWith(review.turns.at(-1)?.after ?? 0)}</p>
      )}
    </details>
  );
}
