import type { Cell, Hop } from '@games/core/bug-buster';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../dom/merge-props';
import { sameCell } from '../bug-buster/cells';

type Props = {
  grid: { width: number; height: number; start: Cell };
  hops: readonly Hop[];
  crumb?: Cell;
  /** The hops to draw as random ones. */
  strayed?: readonly boolean[];
};

const nth = (index: number): CSSProperties => ({ '--_i': index }) as CSSProperties;

/** Hops as a numbered line, and the crumbs, on a sheet where each cell is one unit. */
export function Trail({ grid, hops, crumb, strayed }: Props): ReactElement {
  const stops = [grid.start, ...hops.map(({ to }) => to)];
  const crumbs = [
    ...hops.flatMap((hop) => (sameCell(hop.to, hop.crumb) ? hop.to : [])),
    ...(crumb ? [crumb] : []),
  ];
  return (
    <svg className="games-trail" viewBox={`.5 .5 ${grid.width} ${grid.height}`} aria-hidden>
      {crumbs.map((cell, index) => (
        <path
          key={index}
          className="games-crumb"
          data-used={flag(cell !== crumb)}
          d={`M${cell.x} ${cell.y}m-.26-.04.14-.2.26.02.14.2-.1.22-.3.04z`}
        />
      ))}
      {hops.map(({ from, to }, index) => (
        <line
          key={index}
          x1={from.x}
          y1={from.y}
          x2={to.x}
          y2={to.y}
          style={nth(index)}
          data-strayed={flag(strayed?.[index])}
        />
      ))}
      {stops.map((stop, index) => {
        // Later visits to a cell move round its corners, so that no number hides another.
        const visit = stops.slice(0, index).filter((other) => sameCell(stop, other)).length;
        const corner = (visit * Math.PI) / 2 + (visit >> 2) * 0.8 + 3.93;
        return (
          <g
            key={index}
            style={nth(index)}
            transform={`translate(${(stop.x + 0.42 * Math.cos(corner)).toFixed(2)} ${(stop.y + 0.42 * Math.sin(corner)).toFixed(2)})`}
          >
            <circle r=".17" />
            <text transform="scale(.02)" y="4.5">
              {index + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
