import type { Cell, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { layOutTrail, NUMBER_RADIUS } from './trail-layout';

type Props = {
  grid: { width: number; height: number };
  hops: readonly Hop[];
  crumb?: Cell;
  /** The hops to draw as random ones. */
  strayed?: readonly boolean[];
  /** The cells that show their odds. A crumb there makes room. */
  labelled?: readonly Cell[];
};

/** A stay is a ring. An arrow's head follows its number closely, so that no bug or label hides it. */
function Arrow({ hop: { from, to }, lane }: { hop: Hop; lane: Cell }): ReactElement {
  if (sameCell(from, to))
    return <circle className="games-shaft" cx={to.x} cy={to.y} r={0.45 + lane.y / 10} />;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const place = `translate(${(from.x + to.x) / 2 + lane.x} ${(from.y + to.y) / 2 + lane.y}) rotate(${degrees})`;
  return (
    <>
      <path
        className="games-shaft"
        transform={place}
        d={`M${(0.05 - length / 2).toFixed(2)} 0H.2`}
      />
      <path transform={place} d="M.42 0 .17.12v-.24z" />
    </>
  );
}

function Crumb({
  cell,
  eaten,
  small,
}: {
  cell: Cell;
  eaten: boolean;
  small: boolean;
}): ReactElement {
  return (
    <path
      className="games-crumb"
      data-used={flag(eaten)}
      transform={
        small ? `translate(${cell.x} ${cell.y - 0.2}) scale(.5)` : `translate(${cell.x} ${cell.y})`
      }
      d="m-.27-.04.14-.2.26.02.14.2-.1.22-.3.04z"
    />
  );
}

/** Numbered hops and the crumbs, on a sheet where each cell is one unit. */
export function Trail({ grid, hops, crumb, strayed, labelled = [] }: Props): ReactElement {
  const placed = layOutTrail(hops, strayed);
  const lastEaten = hops.filter((hop) => sameCell(hop.to, hop.crumb)).at(-1)?.to;
  const eaten =
    lastEaten && !sameCell(lastEaten, crumb) && !sameCell(lastEaten, hops.at(-1)?.to)
      ? lastEaten
      : undefined;
  const timing = (index: number): CSSProperties =>
    ({ '--_i': index, '--_age': hops.length - 1 - index }) as CSSProperties;
  return (
    <svg className="games-trail" viewBox={`.5 .5 ${grid.width} ${grid.height}`} aria-hidden>
      {[eaten, crumb].map(
        (cell, index) =>
          cell && (
            <Crumb
              key={index}
              cell={cell}
              eaten={cell === eaten}
              small={labelled.some((other) => sameCell(cell, other))}
            />
          ),
      )}
      {placed.map(({ index, lane }) => (
        <g
          key={index}
          className="games-hop"
          style={timing(index)}
          data-strayed={flag(strayed?.[index])}
        >
          <Arrow hop={hops[index] as Hop} lane={lane} />
        </g>
      ))}
      {placed.map(
        ({ index, number }) =>
          number && (
            <g
              key={index}
              className="games-hop-number"
              style={timing(index)}
              transform={`translate(${number.x} ${number.y})`}
            >
              <circle r={NUMBER_RADIUS} />
              <text transform={`scale(${index < 9 ? 0.018 : 0.014})`} y="4.7">
                {index + 1}
              </text>
            </g>
          ),
      )}
    </svg>
  );
}
