import type { Review } from '@games/core/solver';
import type { ReactElement } from 'react';
import type { CoachMessages } from '../messages/sections/coach';
import type { ReviewMessages } from '../messages/sections/review';

type Props = {
  review: Review;
  chosen: number;
  messages: CoachMessages & ReviewMessages;
  lang: string;
};

/** More turns than this have no room for a number each. */
const MOST_NUMBERS = 10;
/** About how many digits fit across the narrowest chart. */
const WIDTH_IN_DIGITS = 40;

/** The turns whose labels have room: the chosen one, and then the later ones, which are shorter. */
function labelledTurns(labels: readonly string[], chosen: number, longest: number): number[] {
  const isClear = (turn: number, other: number): boolean =>
    (Math.abs(turn - other) * WIDTH_IN_DIGITS) / longest >=
    `${labels[turn]} ${labels[other]}`.length / 2;
  const kept = [chosen];
  for (const turn of [...labels.keys()].reverse())
    if (kept.every((other) => isClear(turn, other))) kept.push(turn);
  return kept;
}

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

  const x = (turn: number): string => `${(100 * turn) / longest}%`;
  const y = (codes: number): string => `${100 - (100 * Math.log(codes)) / Math.log(all)}%`;
  const short = new Intl.NumberFormat(lang, { notation: 'compact' });
  const labels = yours.map((codes) =>
    codes < 100_000 ? codes.toLocaleString(lang) : short.format(codes),
  );
  const labelled = labelledTurns(labels, chosen, longest);
  // The legend has the top right corner, so a point up there is labelled from below.
  const isByLegend = (turn: number, codes: number): boolean =>
    turn > longest / 4 && codes > Math.sqrt(all);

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
            {labelled.includes(turn) && (
              <text x={x(turn)} y={y(codes)} dy={isByLegend(turn, codes) ? '1.4em' : '-0.7em'}>
                {labels[turn]}
              </text>
            )}
            {turn > 0 && (turn === chosen || longest <= MOST_NUMBERS) && (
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
