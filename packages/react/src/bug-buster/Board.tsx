import type { CSSProperties, ReactElement } from 'react';
import { Bug } from './Bug';
import { sameCell } from './cells';
import { useGame } from './context';

/** The garden bed: its border, the grid and the bug. */
export function BugBusterBoard(): ReactElement {
  const game = useGame('Board');
  const { view } = game;
  const size = { '--_columns': view.rules.width, '--_rows': view.rules.height } as CSSProperties;
  return (
    <div {...game.getBoardProps()} className="games-bed" data-part="board" style={size}>
      <div {...game.getGridProps()} className="games-grid">
        {game.rows.map((row, index) => (
          <div key={index} role="row">
            {row.map((cell) => (
              <div key={cell.x} role="gridcell">
                <button {...game.getCellProps(cell)} className="games-cell">
                  {sameCell(cell, view.bug) && (
                    <Bug
                      key={view.history.length}
                      home={cell}
                      hop={view.history.at(-1)}
                      pose={game.pose}
                      image={game.image}
                    />
                  )}
                </button>
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
