import type { Cell, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../primitives/merge-props';
import { eatenCrumb, layOutTrail, type PlacedHop } from './trail-layout';

type Props = {
  grid: { width: number; height: number };
  hops: readonly Hop[];
  crumb?: Cell;
  /** The hops to draw as random ones. */
  strayed?: readonly boolean[];
  /** The cells that show their odds. A crumb there makes room. */
  labelled?: readonly Cell[];
};

/** A stay is a ring. Any other hop has an arrowhead at its middle, where nothing hides it. */
function Line({ hop: { from, to }, bend }: PlacedHop): ReactElement {
  if (sameCell(from, to)) return <circle className="games-shaft" cx={to.x} cy={to.y} r={0.38} />;
  const half = (Math.hypot(to.x - from.x, to.y - from.y) / 2).toFixed(3);
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const place = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`;
  return (
    <>
      <path className="games-shaft" transform={place} d={`M-${half} 0Q0 ${-2 * bend} ${half} 0`} />
      <path transform={place} d={`M.07 ${-bend}l-.13.07v-.14z`} />
    </>
  );
}

type CrumbProps = { cell: Cell; eaten: boolean; small: boolean };

function Crumb({ cell, eaten, small }: CrumbProps): ReactElement {
  return (
    <path
      className="games-crumb"
      data-used={flag(eaten)}
      transform={
        small ? `translate(${cell.x} ${cell.y - 0.2}) scale(.6)` : `translate(${cell.x} ${cell.y})`
      }
      d="m-.27-.04.14-.2.26.02.14.2-.1.22-.3.04z"
    />
  );
}

/** The bug's path and the crumbs, on a sheet where each cell is one unit. */
export function Trail({ grid, hops, crumb, strayed, labelled = [] }: Props): ReactElement {
  const placed = layOutTrail(hops, strayed, crumb);
  const start = placed[0]?.hop.from;
  const isLabelled = (cell: Cell): boolean => labelled.some((other) => sameCell(cell, other));
  const eaten = eatenCrumb(hops, crumb);
  return (
    <span className="games-trail" aria-hidden>
      <svg viewBox={`.5 .5 ${grid.width} ${grid.height}`}>
        {start && <circle className="games-start" cx={start.x} cy={start.y} r={0.08} />}
        {placed.map((one) => (
          <g
            key={one.index}
            className="games-hop"
            style={{ '--_i': one.index, '--_age': hops.length - 1 - one.index } as CSSProperties}
            data-strayed={flag(strayed?.[one.index])}
          >
            <Line {...one} />
          </g>
        ))}
        {[eaten, crumb].map(
          (cell, index) =>
            cell && (
              <Crumb key={index} cell={cell} eaten={cell === eaten} small={isLabelled(cell)} />
            ),
        )}
      </svg>
    </span>
  );
}
