import { useContext, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useBox } from '../primitives/Box';
import { InTray, usePlace } from '../primitives/context';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import type { PanelLoader } from '../primitives/on-demand';
import type { FieldGuideProps } from './FieldGuide';
import { useGardenState } from './game';
import type { GardenHelpProps } from './GardenHelp';

export const loadFieldGuide: PanelLoader<FieldGuideProps> = () => import('./FieldGuide');
export const loadHelp: PanelLoader<GardenHelpProps> = () => import('./GardenHelp');

export type Slots = {
  /** The line at the top: the score, and the help's button. */
  bar?: ReactNode;
  /** The garden, which takes all the room that is left. */
  board?: ReactNode;
  /** The tray: the status, the tools and the ending. Where room is short, an open panel takes its place. */
  children?: ReactNode;
};

/** `sheet` is the open panel, and `spare` is shown in its place on a screen with room to spare. */
export function useGardenLayout(
  { bar, board, children, ...props }: PropsOf<'div'> & Slots,
  sheet: ReactNode,
  spare?: ReactNode,
): ReactElement {
  const { grid, leavesTrail, panel, isOver } = useGardenState(({ stage, panel, view }) => ({
    grid: stage.grid,
    leavesTrail: stage.leavesTrail,
    panel,
    isOver: view.status !== 'playing',
  }));
  usePlace('sheet');
  const classes = [
    'games-box games-garden-box',
    sheet && `games-open games-open-${panel}`,
    leavesTrail && 'games-trailed',
    isOver && 'games-over',
  ];
  const own = {
    className: classes.filter(Boolean).join(' '),
    style: { '--_columns': grid.width, '--_rows': grid.height } as CSSProperties,
  };
  const content = (
    <>
      <div className="games-scorebar">{bar}</div>
      <div className="games-lawn">
        <div>{board}</div>
      </div>
      <div className="games-garden-tray">
        <div className="games-garden-sheet" tabIndex={-1} data-panel="help guide review">
          {sheet || spare}
        </div>
        <div className="games-garden-controls" data-part={isOver ? 'ending' : undefined}>
          <InTray.Provider value>{children}</InTray.Provider>
        </div>
      </div>
    </>
  );
  return useBox(own, { ...props, children: content }, 'games-layout');
}

export function useEndingProps(props: PropsOf<'div'>): PropsOf<'div'> {
  const part = useContext(InTray) ? undefined : 'ending';
  return { ...mergeProps<'div'>({ className: 'games-garden-ending', 'data-part': part }, props) };
}
