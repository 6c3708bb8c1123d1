import type { Cell, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';

type Props = {
  grid: { width: number; height: number };
  hops: readonly Hop[];
  crumb?: Cell;
  /** The hops to draw as random ones. */
  strayed?: readonly boolean[];
};

/** A hop that is also made in reverse keeps to its left. A repeated hop adds only its number. */
function Arrow({ hops, index, strayed }: Omit<Props, 'grid'> & { index: number }): ReactElement {
  const { from, to } = hops[index] as Hop;
  const joins = (start: Cell, end: Cell) => (hop: Hop) =>
    sameCell(start, hop.from) && sameCell(end, hop.to);
  const repeats = hops.slice(0, index).filter(joins(from, to)).length;
  const lane = hops.some(joins(to, from)) ? 0.18 : 0;
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const point = (along: number, aside = 0): string =>
    `${(from.x + dx * along + dy * (lane + aside)).toFixed(2)} ${(from.y + dy * along - dx * (lane + aside)).toFixed(2)}`;
  const neck = length - 0.3;
  return (
    <g style={{ '--_i': index } as CSSProperties} data-strayed={flag(strayed?.[index])}>
      {!repeats && (
        <>
          <path className="games-shaft" d={`M${point(0.06)}L${point(neck)}`} />
          <path d={`M${point(length - 0.05)}L${point(neck, 0.12)} ${point(neck, -0.12)}z`} />
        </>
      )}
      <g transform={`translate(${point(0.46, 0.32 * repeats)})`}>
        <circle r=".16" />
        <text transform="scale(.02)" y="4.5">
          {index + 1}
        </text>
      </g>
    </g>
  );
}

/** Numbered hops and the crumbs, on a sheet where each cell is one unit. */
export function Trail({ grid, hops, crumb, strayed }: Props): ReactElement {
  const eaten = hops.flatMap((hop) => (sameCell(hop.to, hop.crumb) ? hop.to : []));
  return (
    <svg className="games-trail" viewBox={`.5 .5 ${grid.width} ${grid.height}`} aria-hidden>
      {[...eaten, ...(crumb ? [crumb] : [])].map((cell, index) => (
        <path
          key={index}
          className="games-crumb"
          data-used={flag(cell !== crumb)}
          d={`M${cell.x} ${cell.y}m-.26-.04.14-.2.26.02.14.2-.1.22-.3.04z`}
        />
      ))}
      {hops.map((_, index) => (
        <Arrow key={index} hops={hops} index={index} strayed={strayed} />
      ))}
    </svg>
  );
}
