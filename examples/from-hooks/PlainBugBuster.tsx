'use client';

import { useBugBuster, type Cell } from '@games/react';
import type { ReactElement } from 'react';

const FACES = { alive: '🐞', winning: '🥳', killed: '💥' };
const SQUARE = { display: 'block', width: 48, height: 48, padding: 0 };

export function PlainBugBuster(): ReactElement {
  const game = useBugBuster();

  function markFor(cell: Cell): string {
    const isHere = ({ x, y }: Cell): boolean => x === cell.x && y === cell.y;
    if (isHere(game.view.bug)) return FACES[game.pose];
    return game.view.reachable.some(isHere) ? '·' : '';
  }

  return (
    <div {...game.getRootProps()}>
      <div {...game.getGridProps()}>
        {game.rows.map((row, index) => (
          <div key={index} role="row" style={{ display: 'flex' }}>
            {row.map((cell) => (
              <div key={cell.x} role="gridcell">
                <button {...game.getCellProps(cell, { style: SQUARE })}>{markFor(cell)}</button>
              </div>
            ))}
          </div>
        ))}
      </div>
      <p {...game.getStatusProps()} />
      {game.view.status !== 'playing' && <button {...game.getRestartProps()}>Play again</button>}
    </div>
  );
}
