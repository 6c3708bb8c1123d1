import type { Cell } from '@games/core/bug-buster';
import type { ReactElement } from 'react';
import { LOOKS } from '../garden/looks';
import { Drawing } from '../garden/Bug';
import type { Stage } from '../garden/stage';
import type { Trial } from './trial';

const RING = 0.36;
const CROSS = 'm-.13-.13.26.26m0-.26-.26.26';

/** A line from one cell to the edge of another's ring. */
function lineTo(from: Cell, to: Cell): string {
  const share = RING / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const along = (part: number): string =>
    `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part}`;
  return `M${along(share * 0.6)}L${along(1 - share)}`;
}

/** In pencil, where the species would land. In red, the hop that it could not have made. */
export function TrialSketch({ trial, grid }: { trial: Trial; grid: Stage['grid'] }): ReactElement {
  const { species, from, to, broken } = trial;
  return (
    <svg
      className="games-sketch"
      data-part="trial"
      viewBox={`.5 .5 ${grid.width} ${grid.height}`}
      aria-hidden
    >
      {broken && (
        <path
          data-broken=""
          d={`${lineTo(from, broken.landed)}M${(from.x + broken.landed.x) / 2} ${(from.y + broken.landed.y) / 2}${CROSS}`}
        />
      )}
      {to.map((cell, index) => (
        <g key={index}>
          <path data-supposed="" d={lineTo(from, cell)} />
          <circle data-supposed="" cx={cell.x} cy={cell.y} r={RING} />
          <svg x={cell.x - 0.28} y={cell.y - 0.28} width=".56" height=".56" opacity=".7">
            <Drawing pose="alive" look={LOOKS[species]} />
          </svg>
        </g>
      ))}
    </svg>
  );
}
