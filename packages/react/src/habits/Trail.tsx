import type { Cell, Hop } from '@games/core/bug-buster';
import type { CSSProperties, ReactElement } from 'react';
import { sameCell } from '../bug-buster/cells';
import { flag } from '../dom/merge-props';

type Props = {
  grid: { width: number; height: number };
  hops: readonly Hop[];
  crumb?: Cell;
  /** The hops to draw as random ones. */
  strayed?: readonly boolean[];
};

/** Hops bow to their left, so a way back misses the way out. A repeated hop bows further each time. */
function Arrow({ hops, index, strayed }: Omit<Props, 'grid'> & { index: number }): ReactElement {
  const { from, to } = hops[index] as Hop;
  const repeats = hops
    .slice(0, index)
    .filter((hop) => sameCell(from, hop.from) && sameCell(to, hop.to)).length;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = 0.17 + 0.32 * repeats;
  const point = (along: number, aside: number): string =>
    `${(from.x + dx * along + (dy * aside) / length).toFixed(2)} ${(from.y + dy * along - (dx * aside) / length).toFixed(2)}`;
  return (
    <g style={{ '--_i': index } as CSSProperties} data-strayed={flag(strayed?.[index])}>
      {!repeats && (
        <>
          <path
            className="games-arc"
            d={`M${point(0.06, 0.03)}Q${point(0.5, 0.3)} ${point(0.85, 0.08)}`}
          />
          <path
            d={`M${point(0.97, 0.02)}L${point(1 - 0.2 / length, 0.24)} ${point(1 - 0.29 / length, 0.01)}z`}
          />
        </>
      )}
      <g transform={`translate(${point(0.44, bow)})`}>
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
