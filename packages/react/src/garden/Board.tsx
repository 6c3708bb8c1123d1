import type { Cell } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useClassOf } from '../primitives/context';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { Bug, type Look } from './Bug';
import { useGardenState } from './game';
import { percentAt } from './percent';
import { Trail } from './Trail';
import { layOutTrail } from './trail-layout';

/** On a wider grid, a phone's cell has no room for a per cent sign. */
const MOST_COLUMNS_WITH_SIGN = 6;

/** `stop` is the index of the hop whose number the cell carries. */
type PlotProps = { cell: Cell; stop?: number; look?: Look };

function Plot({ cell, stop, look }: PlotProps): ReactElement {
  const classOf = useClassOf();
  const { props, percent, hasSign, bug, hops } = useGardenState((game) => {
    const { stage, trail, pose, image } = game;
    return {
      props: game.getCellProps(cell),
      percent: percentAt(cell, game.odds),
      hasSign: stage.grid.width <= MOST_COLUMNS_WITH_SIGN,
      bug: sameCell(cell, stage.bug) && { start: stage.start, hop: trail.at(-1), pose, image },
      hops: trail.length,
    };
  });
  return (
    <div role="gridcell">
      <button
        {...props}
        className={classOf('cell', 'games-plot')}
        style={{ '--_odds': percent } as CSSProperties}
      >
        {bug && <Bug key={hops} className={classOf('bug')} home={cell} look={look} {...bug} />}
        {stop !== undefined && (
          <span className="games-hop-number" style={{ '--_i': stop } as CSSProperties}>
            {stop + 1}
          </span>
        )}
        {percent !== undefined && (
          <span className="games-odds">
            {percent}
            {hasSign && '%'}
          </span>
        )}
      </button>
    </div>
  );
}

/** The `sketch` is drawn over the garden. */
export function useGardenBed(props: PropsOf<'div'>, look?: Look, sketch?: ReactNode): ReactElement {
  const classOf = useClassOf();
  const { stage, trail, rows, odds, boardProps, gridProps } = useGardenState((game) => ({
    stage: game.stage,
    trail: game.trail,
    rows: game.rows,
    odds: game.odds,
    boardProps: game.getBoardProps(),
    gridProps: game.getGridProps(),
  }));
  const comingHop = stage.hops[trail.length];
  const crumb = (comingHop ?? stage).crumb;
  const placed = stage.leavesTrail ? layOutTrail(trail, stage.strayed, crumb) : [];
  const stopAt = (cell: Cell): number | undefined =>
    placed.find(({ hop, isNumbered }) => isNumbered && sameCell(hop.to, cell))?.index;
  const size = { '--_columns': stage.grid.width, '--_rows': stage.grid.height } as CSSProperties;
  const own = {
    ...boardProps,
    className: 'games-bed',
    style: size,
    'data-part': 'board',
    'data-watching': flag(comingHop),
  };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      <div {...gridProps} className="games-grid">
        {rows.map((row, index) => (
          <div key={index} role="row" className={classOf('row')}>
            {row.map((cell) => (
              <Plot key={cell.x} stop={stopAt(cell)} cell={cell} look={look} />
            ))}
          </div>
        ))}
        {stage.leavesTrail && (
          <Trail
            grid={stage.grid}
            hops={trail}
            crumb={crumb}
            strayed={stage.strayed}
            labelled={comingHop ? [] : odds}
          />
        )}
        {sketch}
      </div>
    </div>
  );
}

/** The garden bed: its border, the grid, the bug and its trail. */
export const BugBusterBoard = /* @__PURE__ */ definePart<'div'>('BugBusterBoard', useGardenBed);
