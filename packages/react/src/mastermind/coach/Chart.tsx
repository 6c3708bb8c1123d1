import type { Review } from '@games/core/solver';
import type { ReactElement } from 'react';
import type { CoachMessages, ReviewMessages } from './messages';

type Props = {
  review: Review;
  chosen: number;
  messages: CoachMessages & ReviewMessages;
  lang: string;
};

/** More points than this have no room for a label each. */
const MOST_LABELS = 10;

/** Codes left after each guess, on a log scale, where each good guess drops by a similar height. */
export function Chart({
  review: { turns, coachLine = [] },
  chosen,
  messages,
  lang,
}: Props): ReactElement {
  const all = turns[0]?.before ?? 2;
  const yours = [all, ...turns.map(({ after }) => after)];
  const longest = Math.max(turns.length, coachLine.length);
  // The first count is the widest, and gives way where the points are close.
  const isLabelled = (turn: number): boolean =>
    turn === chosen || longest <= (turn ? MOST_LABELS : MOST_LABELS - 2);
  const x = (turn: number): string => `${(100 * turn) / longest}%`;
  const y = (codes: number): string => `${100 - (100 * Math.log(codes)) / Math.log(all)}%`;
  const short = new Intl.NumberFormat(lang, { notation: 'compact' });

  const line = (counts: readonly number[]): ReactElement[] =>
    counts
      .slice(1)
      .map((codes, turn) => (
        <line key={turn} x1={x(turn)} y1={y(counts[turn] ?? all)} x2={x(turn + 1)} y2={y(codes)} />
      ));

  return (
    <div className="games-chart">
      <p aria-hidden>
        <b>{messages.chartCodes}</b>
        <span>{messages.chartYou}</span>
        {coachLine.length > 0 && <span className="games-coach-line">{messages.chartCoach}</span>}
      </p>
      <svg
        role="img"
        aria-label={messages.chart(yours.slice(1).join('; '), coachLine.join('; ') || '–')}
      >
        <g className="games-coach-line">{line([all, ...coachLine])}</g>
        {line(yours)}
        {yours.map((codes, turn) => (
          <g key={turn} className={turn === chosen ? 'games-chosen-point' : undefined}>
            <circle cx={x(turn)} cy={y(codes)} r={turn === chosen ? 5 : 2.5} />
            {isLabelled(turn) && (
              <text x={x(turn)} y={y(codes)} dy="-0.7em">
                {codes < 100_000 ? codes.toLocaleString(lang) : short.format(codes)}
              </text>
            )}
            {turn > 0 && isLabelled(turn) && (
              <text className="games-axis" x={x(turn)} y="100%" dy="1.45em">
                {turn}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
