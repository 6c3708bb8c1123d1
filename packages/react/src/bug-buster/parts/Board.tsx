import type { Cell } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, MouseEvent, ReactElement, ReactNode } from 'react';
import { flag, mergeProps, type PropsOf } from '../../primitives/merge-props';
import { definePart } from '../../primitives/part';
import { Trail } from '../habits/Trail';
import { layOutTrail } from '../habits/trail-layout';
import { percentAt } from '../percent';
import type { Garden } from '../use-garden';
import { Bug, type Look } from './Bug';
import { useScene, type GardenScene } from './context';

type Props = GardenScene & { look?: Look };

/** On a wider grid, a phone's cell has no room for a per cent sign. */
const MOST_COLUMNS_WITH_SIGN = 6;

/** `stop` is the index of the hop whose number the cell carries. */
type PlotProps = Props & { cell: Cell; stop?: number };

function Plot({ cell, stop, game, classOf, look }: PlotProps): ReactElement {
  const { stage, trail, pose, image, odds, getCellProps } = game;
  const percent = percentAt(cell, odds);
  return (
    <div role="gridcell">
      <button
        {...getCellProps(cell)}
        className={classOf('cell', 'games-plot')}
        style={{ '--_odds': percent } as CSSProperties}
      >
        {sameCell(cell, stage.bug) && (
          <Bug
            key={trail.length}
            className={classOf('bug')}
            home={cell}
            start={stage.start}
            hop={trail.at(-1)}
            pose={pose}
            image={image}
            look={look}
          />
        )}
        {stop !== undefined && (
          <span className="games-hop-number" style={{ '--_i': stop } as CSSProperties}>
            {stop + 1}
          </span>
        )}
        {percent !== undefined && (
          <span className="games-odds">
            {percent}
            {stage.grid.width <= MOST_COLUMNS_WITH_SIGN && '%'}
          </span>
        )}
      </button>
    </div>
  );
}

export function GardenBed({
  game,
  classOf,
  look,
  sketch,
  ...props
}: Props & { sketch?: ReactNode } & PropsOf<'div'>): ReactElement {
  const { stage, trail, rows, getBoardProps, getGridProps } = game;
  const comingHop = stage.hops[trail.length];
  const crumb = (comingHop ?? stage).crumb;
  const placed = stage.leavesTrail ? layOutTrail(trail, stage.strayed, crumb) : [];
  const stopAt = (cell: Cell): number | undefined =>
    placed.find(({ hop, isNumbered }) => isNumbered && sameCell(hop.to, cell))?.index;
  const size = { '--_columns': stage.grid.width, '--_rows': stage.grid.height } as CSSProperties;
  const own = {
    className: 'games-bed',
    style: size,
    'data-part': 'board',
    'data-watching': flag(comingHop),
  };
  return (
    <div {...getBoardProps(mergeProps<'div'>(own, props))}>
      <div {...getGridProps()} className="games-grid">
        {rows.map((row, index) => (
          <div key={index} role="row" className={classOf('row')}>
            {row.map((cell) => (
              <Plot key={cell.x} stop={stopAt(cell)} {...{ cell, game, classOf, look }} />
            ))}
          </div>
        ))}
        {stage.leavesTrail && (
          <Trail
            grid={stage.grid}
            hops={trail}
            crumb={crumb}
            strayed={stage.strayed}
            labelled={comingHop ? [] : game.odds}
          />
        )}
        {sketch}
      </div>
    </div>
  );
}

/** A click on the bare card is beside the grid too. */
export function clickOnCard({ getBoardProps }: Garden): PropsOf<'div'> {
  return {
    onClick(event: MouseEvent<HTMLDivElement>) {
      const isBare = (event.target as Element).matches(
        '.games-card, .games-layout, .games-lawn > *, .games-garden-tray, .games-garden-controls, .games-score, .games-score *',
      );
      if (isBare) getBoardProps().onClick?.(event);
    },
  };
}

function Board(props: PropsOf<'div'>): ReactElement {
  return <GardenBed {...props} {...useScene('Board')} />;
}

/** The garden bed: its border, the grid, the bug and its trail. */
export const BugBusterBoard = /* @__PURE__ */ definePart<'div'>('BugBusterBoard', Board);
