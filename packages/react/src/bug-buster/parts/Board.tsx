import type { Cell } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { Trail } from '../habits/Trail';
import { Bug } from './Bug';
import { useGame } from './context';

function Plot({ cell }: { cell: Cell }): ReactElement {
  const { view, trail, pose, image, odds, getCellProps } = useGame('Board');
  const chance = odds?.find((other) => sameCell(cell, other));
  const percent = chance && Math.round(chance.probability * 100);
  return (
    <div role="gridcell">
      <button
        {...getCellProps(cell)}
        className="games-cell"
        style={{ '--_odds': percent } as CSSProperties}
      >
        {sameCell(cell, view.bug) && (
          <Bug
            key={trail.length}
            home={cell}
            start={view.rules.start}
            hop={trail.at(-1)}
            pose={pose}
            image={image}
          />
        )}
        {chance && <span className="games-odds">{percent}%</span>}
      </button>
    </div>
  );
}

/** The garden bed: its border, the grid, the bug and its trail. */
export function BugBusterBoard(): ReactElement {
  const { view, trail, rows, getBoardProps, getGridProps } = useGame('Board');
  const { rules } = view;
  const comingHop = view.watched[trail.length];
  const size = { '--_columns': rules.width, '--_rows': rules.height } as CSSProperties;
  return (
    <div
      {...getBoardProps()}
      className="games-bed"
      data-part="board"
      data-watching={flag(comingHop)}
      style={size}
    >
      <div {...getGridProps()} className="games-grid">
        {rows.map((row, index) => (
          <div key={index} role="row">
            {row.map((cell) => (
              <Plot key={cell.x} cell={cell} />
            ))}
          </div>
        ))}
        {rules.watch + rules.species.length > 0 && (
          <Trail grid={rules} hops={trail} crumb={(comingHop ?? view).crumb} />
        )}
      </div>
    </div>
  );
}
