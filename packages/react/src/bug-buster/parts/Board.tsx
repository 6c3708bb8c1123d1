import type { Cell } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { CSSProperties, ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../../shared/merge-props';
import { Trail } from '../habits/Trail';
import { Bug } from './Bug';
import { definePart } from '../../shared/part';
import { useScene } from './context';

function Plot({ cell }: { cell: Cell }): ReactElement {
  const { game, classOf } = useScene('Board');
  const { view, trail, pose, image, odds, getCellProps } = game;
  const chance = odds?.find((other) => sameCell(cell, other));
  const percent = chance && Math.round(chance.probability * 100);
  return (
    <div role="gridcell">
      <button
        {...getCellProps(cell)}
        className={classOf('cell', 'games-plot')}
        style={{ '--_odds': percent } as CSSProperties}
      >
        {sameCell(cell, view.bug) && (
          <Bug
            key={trail.length}
            className={classOf('bug')}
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

function Board(props: PropsOf<'div'>): ReactElement {
  const { game, classOf } = useScene('Board');
  const { view, trail, rows, getBoardProps, getGridProps } = game;
  const { rules } = view;
  const comingHop = view.watched[trail.length];
  const size = { '--_columns': rules.width, '--_rows': rules.height } as CSSProperties;
  return (
    <div
      {...getBoardProps(
        mergeProps<'div'>(
          {
            className: 'games-bed',
            style: size,
            'data-part': 'board',
            'data-watching': flag(comingHop),
          },
          props,
        ),
      )}
    >
      <div {...getGridProps()} className="games-grid">
        {rows.map((row, index) => (
          <div key={index} role="row" className={classOf('row')}>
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

/** The garden bed: its border, the grid, the bug and its trail. */
export const BugBusterBoard = /* @__PURE__ */ definePart<'div'>('BugBusterBoard', Board);
