import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Status } from '../../primitives/Frame';
import { HelpButton, panelHandlers, type TrayScene } from '../../primitives/tray';
import { GardenBed } from '../parts/Board';
import type { Look } from '../parts/Bug';
import type { GardenScene } from '../parts/context';
import { useSheetFocus } from './use-sheet-focus';

type Props = TrayScene &
  GardenScene & {
    isOver: boolean;
    look?: Look;
    /** Drawn over the garden. */
    sketch?: ReactNode;
    score: ReactNode;
    /** The open panel. Where room is short, it takes the place of the status and the children. */
    sheet?: ReactNode;
    /** Shown in the sheet's place on a screen with room to spare. */
    spare?: ReactNode;
    children: ReactNode;
  };

/** One bar, the garden in all the room that is left, and one tray. */
export function Layout(props: Props): ReactElement {
  const { game, classOf, isOver, look, sketch, score, sheet, spare, children } = props;
  const { grid, leavesTrail } = game.stage;
  const panel = sheet ? game.panel : undefined;
  const holder = useSheetFocus(panel);
  const classes = [
    'games-layout',
    panel && `games-open games-open-${panel}`,
    leavesTrail && 'games-trailed',
  ];
  return (
    <div
      {...panelHandlers(game)}
      className={classes.filter(Boolean).join(' ')}
      style={{ '--_columns': grid.width, '--_rows': grid.height } as CSSProperties}
    >
      <div className="games-scorebar">
        {score}
        <HelpButton game={game} classOf={classOf} />
      </div>
      <div className="games-lawn">
        <div>
          <GardenBed game={game} classOf={classOf} look={look} sketch={sketch} />
        </div>
      </div>
      <div className="games-garden-tray">
        <div className="games-garden-sheet" ref={holder} tabIndex={-1}>
          {sheet || spare}
        </div>
        {/* The status stays mounted throughout, or the ending would not be spoken. */}
        <div className="games-garden-controls" data-part={isOver ? 'ending' : undefined}>
          <Status game={game} props={{}} />
          {children}
        </div>
      </div>
    </div>
  );
}
