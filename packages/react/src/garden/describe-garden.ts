import type { Cell } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';
import type { AnyView } from '@games/session';
import type { Board, GardenActions } from '@games/session/garden';
import type { ComponentProps } from 'react';
import type { PlayMessages } from '../messages/sections/bug-buster';
import { rootAttributes } from '../primitives/describe-game';
import { oncePerTap } from '../primitives/double-tap';
import type { CommonGame } from '../primitives/game';
import { navigate } from '../primitives/grid-keys';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import type { Garden } from './game';
import { percentAt } from './percent';
import type { BugImages, Stage } from './stage';
import { describeGround } from './wording';

type Common = CommonGame<AnyView, PlayMessages>;

type Ingredients = Pick<Garden, 'stage' | 'odds'> & {
  common: Common;
  actions: GardenActions;
  board: Board<unknown>;
  images?: BugImages;
  /** What the root does, and the attributes that tell this game's from the other's. */
  root: PropsOf<'div'>;
};

export const takesPicks = ({ readOnly, waiting }: Common): boolean => !readOnly && !waiting;

export const showsOdds = (common: Common, board: Board<unknown>): boolean =>
  common.coach && board.oddsShown && takesPicks(common);

function rowsOf({ width, height }: Stage['grid']): Cell[][] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => ({ x: column + 1, y: row + 1 })),
  );
}

export function describeGarden(ingredients: Ingredients): Garden {
  const { common, actions, board, stage, images, odds, root } = ingredients;
  const { messages } = common;
  const takesMoves = takesPicks(common);
  const show = board.phase.name === 'watching' ? board.phase : undefined;
  const pose = show ? 'alive' : stage.pose;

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
        onFocus: () => actions.focusCell(cell),
        onClick: oncePerTap(() => actions.pick(cell)),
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

  const { pick, showClick, showHop, replay, toggleOdds } = actions;
  return {
    stage,
    odds,
    oddsShown: showsOdds(common, board),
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
    images,
    getRootProps: (props) => mergeProps<'div'>({ ...rootAttributes(common), ...root }, props),
    getBoardProps: (props) =>
      mergeProps<'div'>(
        {
          onClick({ target }) {
            if (!(target as Element).closest('[role=grid], fieldset:disabled'))
              actions.pickOutside();
          },
        },
        props,
      ),
    // Columns count from the left in every language.
    getGridProps: (props) =>
      mergeProps<'div'>({ role: 'grid', dir: 'ltr', 'aria-label': messages.grid }, props),
  };
}
