import type { Cell, CellOdds, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { Board, GardenActions } from '@games/session/games/bug-buster';
import { useRef, type ComponentProps, type MouseEvent } from 'react';
import type { PlayMessages } from '../messages/sections/bug-buster';
import { navigate } from '../primitives/grid-keys';
import { flag, mergeProps, type PropGetter } from '../primitives/merge-props';
import { DOUBLE_TAP_MS } from '../primitives/use-double-tap-guard';
import type { BugImages } from './options';
import { percentAt } from './percent';
import type { Stage } from './stage';
import { describeGround } from './wording';

/** The grid, the bug and its trail, as every game in the garden has them. */
export type Garden = Pick<GardenActions, 'pick' | 'showClick' | 'showHop' | 'replay'> & {
  /** The bug on show, and all its hops. */
  stage: Stage;
  /** Each valid pick's chance, while the player has the odds showing. */
  odds?: readonly CellOdds[];
  /** The player has asked to see the odds. */
  oddsShown: boolean;
  /** Shows or hides the odds. Each turn on which they show counts as one hint. */
  toggleOdds: () => void;
  /** The hops to draw, oldest first. The watched ones arrive one by one. */
  trail: readonly Hop[];
  /** The player has stepped back through the hops. */
  steppedBack: boolean;
  /** Every cell, row by row. */
  rows: readonly (readonly Cell[])[];
  /** Which picture of the bug to show. */
  pose: keyof BugImages;
  /** Your picture for that pose, if you gave one. */
  image?: string;
  /** For the area around the grid, where a click is "outside". */
  getBoardProps: PropGetter<'div'>;
  /** Inside it, give each row `role="row"`, and wrap each button in `role="gridcell"`. */
  getGridProps: PropGetter<'div'>;
  /** For a cell's button, with its name and its place in the tab order. */
  getCellProps: (cell: Cell, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
};

type Ingredients = Pick<Garden, 'stage' | 'odds' | 'oddsShown'> & {
  session: GardenActions;
  board: Board<unknown>;
  messages: PlayMessages;
  images?: BugImages;
  takesMoves: boolean;
};

function rowsOf({ width, height }: Stage['grid']): Cell[][] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => ({ x: column + 1, y: row + 1 })),
  );
}

export function useGarden({
  session,
  board,
  stage,
  messages,
  images,
  odds,
  oddsShown,
  takesMoves,
}: Ingredients): Garden {
  const lastTap = useRef<{ cell: Cell; time: number }>(undefined);
  const show = board.phase.name === 'watching' ? board.phase : undefined;
  const pose = show ? 'alive' : stage.pose;

  /** A slow double click or tap outlasts the light. A click made by a key has no count. */
  function isSecondHalf(cell: Cell, { detail, timeStamp, nativeEvent }: MouseEvent): boolean {
    if ((nativeEvent as PointerEvent).pointerType !== 'touch') return detail > 1;
    const last = lastTap.current;
    if (last && sameCell(cell, last.cell) && timeStamp - last.time < DOUBLE_TAP_MS) return true;
    lastTap.current = { cell, time: timeStamp };
    return false;
  }

  function getCellProps(cell: Cell, props?: ComponentProps<'button'>): ComponentProps<'button'> {
    const hasBug = sameCell(cell, stage.bug);
    const reachable = takesMoves && stage.reachable.some((other) => sameCell(cell, other));
    const isTabStop = sameCell(cell, board.focused ?? stage.bug);
    const percent = percentAt(cell, odds);
    const name = [
      messages.place(cell),
      hasBug && messages.bug[stage.pose],
      ...describeGround(cell, stage, messages),
      reachable && (percent === undefined ? messages.inReach : messages.chance(percent)),
    ];
    return mergeProps<'button'>(
      {
        type: 'button',
        tabIndex: isTabStop ? 0 : -1,
        'aria-label': name.filter(Boolean).join(', '),
        'aria-disabled': (!takesMoves && stage.pose === 'alive') || undefined,
        'data-x': cell.x,
        'data-y': cell.y,
        'data-bug': hasBug ? pose : undefined,
        'data-reachable': flag(reachable),
        'data-odds': percent,
        'data-lit': flag(sameCell(cell, board.lit)),
        'data-swatted': flag(sameCell(cell, stage.swatted)),
        'data-focus-target': flag(isTabStop),
        onFocus: () => session.focusCell(cell),
        onClick(event) {
          if (!isSecondHalf(cell, event)) session.pick(cell);
        },
        onKeyDown(event) {
          const to = navigate(cell, event, stage.grid);
          if (!to) return;
          event.preventDefault();
          const grid = event.currentTarget.closest('[role=grid]');
          grid?.querySelector<HTMLElement>(`[data-x="${to.x}"][data-y="${to.y}"]`)?.focus();
        },
      },
      props,
    );
  }

  const { pick, showClick, showHop, replay, toggleOdds } = session;
  return {
    stage,
    odds,
    oddsShown,
    toggleOdds,
    pick,
    showClick,
    showHop,
    replay,
    pose,
    getCellProps,
    trail: stage.hops.slice(0, show?.hopsShown),
    steppedBack: !!show?.paused,
    rows: rowsOf(stage.grid),
    image: images?.[pose],
    getBoardProps: (props) =>
      mergeProps<'div'>(
        {
          onClick({ target }) {
            if (!(target as Element).closest('[role=grid]')) session.pickOutside();
          },
        },
        props,
      ),
    // Columns count from the left in every language.
    getGridProps: (props) =>
      mergeProps<'div'>({ role: 'grid', dir: 'ltr', 'aria-label': messages.grid }, props),
  };
}
