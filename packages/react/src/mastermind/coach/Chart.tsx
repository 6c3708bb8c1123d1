import type { Review } from '@games/core/solver';
import type { ReactElement } from 'react';
import type { CoachMessages } from './messages';

type Props = { review: Review; chosen: number; messages: CoachMessages };

/** Codes left after each guess, on a log scale, where each good guess drops by a similar height. */
export function Chart({
  review: { turns, coachLine = [] },
  chosen,
  messages,
}: Props): ReactElement {
  const all = turns[0]?.before ?? 2;
  const yours = turns.map(({ after }) => after);
  const longest = Math.max(yours.length, coachLine.length);
  const pointOf = (codes: number, turn: number): { x: string; y: string } => ({
    x: `${3 + (94 * turn) / longest}%`,
    y: `${88 - (78 * Math.log(codes)) / Math.log(all)}%`,
  });

  function line(counts: readonly number[]): ReactElement[] {
    return counts.map((codes, index) => {
      const [from, to] = [pointOf(counts[index - 1] ?? all, index), pointOf(codes, index + 1)];
      return (
        <g key={index}>
          <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
          <circle cx={to.x} cy={to.y} r={counts === yours && index + 1 === chosen ? 5.5 : 2.5} />
        </g>
      );
    });
  }

  return (
    <div className="games-chart">
      <svg role="img" aria-label={messages.chart(yours.join('; '), coachLine.join('; ') || '–')}>
        <g className="games-coach-line">{line(coachLine)}</g>
        {line(yours)}
      </svg>
      <p aria-hidden>
        <span>{messages.chartYou}</span>
        {coachLine.length > 0 && <span className="games-coach-line">{messages.chartCoach}</span>}
      </p>
    </div>
  );
}
