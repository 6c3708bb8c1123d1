import {
  parseRules,
  presets,
  type Cell,
  type CellOdds,
  type Hop,
  type View,
} from '@games/core/bug-buster';
import { rulesOrThrow, sameCell } from '@games/core/internal';
import {
  blankView,
  createBugBusterSession,
  localBugBuster,
  shownView,
  trailOf,
} from '@games/session/bug-buster';
import type { Board, BugBusterSession } from '@games/session/bug-buster';
import type { ComponentProps } from 'react';
import * as english from '../locales/english';
import { commonGame, rootAttributes, type CommonGame } from '../shared/game';
import { navigate } from '../shared/grid-keys';
import { flag, mergeProps, type PropGetter } from '../shared/merge-props';
import { withDefaults } from '../shared/messages';
import { resolveRules } from '../shared/options';
import { useActions } from '../shared/use-actions';
import { useRootProps } from '../shared/use-root-props';
import { useSession } from '../shared/use-session';
import { rowsOf } from './cells';
import { useOdds } from './habits/use-odds';
import { toPlayMessages, type PlayMessages } from './messages';
import type { BugBusterActions, BugBusterOptions, BugImages } from './options';
import { describeGround, describeProgress, describeRefusal } from './wording';

export type BugBusterGame = CommonGame<View, PlayMessages> &
  BugBusterActions & {
    /** Each valid pick's chance, while the player has the odds showing. */
    odds?: readonly CellOdds[];
    oddsShown: boolean;
    /** Shows or hides the odds. Each turn on which they show counts as one hint. */
    toggleOdds: () => void;
    /** The hops to draw, oldest first. The watched ones arrive one by one. */
    trail: readonly Hop[];
    /** Every cell, row by row. */
    rows: readonly (readonly Cell[])[];
    /** Which picture of the bug to show. */
    pose: keyof BugImages;
    /** Your picture for that pose, if you gave one. */
    image?: string;
    /** Does what a click on the cell does. */
    pick: (cell: Cell) => void;
    /** Lights the cell briefly, and returns it. */
    showClick: (cell: Cell) => Cell;
    getRootProps: PropGetter<'div'>;
    /** For the area around the grid, where a click is "outside". */
    getBoardProps: PropGetter<'div'>;
    /** Inside it, give each row `role="row"`, and wrap each button in `role="gridcell"`. */
    getGridProps: PropGetter<'div'>;
    getCellProps: (cell: Cell, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
  };

const POSES = { playing: 'alive', won: 'killed', lost: 'winning' } as const;

/**
 * All of Bug Buster's behaviour, with no markup or styles.
 * @example
 * const game = useBugBuster();
 * const buttons = game.rows.flat().map((cell, index) => <button key={index} {...game.getCellProps(cell)} />);
 */
export function useBugBuster(options: BugBusterOptions = {}): BugBusterGame {
  const rules = rulesOrThrow(parseRules(resolveRules(presets, options.rules)));
  const { session, state } = useSession<View, Cell, Board, BugBusterSession>(
    {
      create: createBugBusterSession,
      local: () => localBugBuster(rules, options.seed),
      origin: [rules, options.seed],
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ pick }) => pick),
    },
    options,
  );
  const { board } = state;
  const view = shownView(board, state.source.view);
  const messages = withDefaults(
    toPlayMessages(english.common, english.bugBuster),
    options.messages,
  );
  const game = commonGame({
    session,
    state,
    options,
    messages,
    view,
    progress: describeProgress(view, messages),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const rootProps = { ...useRootProps(), ...rootAttributes(game) };
  const { play, giveUp, retry, restart, pick } = session;
  const actions = useActions({ play, giveUp, retry, restart }, options.actionsRef);
  const takesMoves = !game.readOnly && !game.waiting;
  const oddsShown = game.coach && board.oddsShown && takesMoves;
  const odds = useOdds(view, oddsShown, board.phase.name !== 'swatting' && game.hints);
  const pose = POSES[view.status];

  function getCellProps(cell: Cell, props?: ComponentProps<'button'>): ComponentProps<'button'> {
    const hasBug = sameCell(cell, view.bug);
    const reachable = takesMoves && view.reachable.some((other) => sameCell(cell, other));
    const isTabStop = sameCell(cell, board.focused ?? view.bug);
    const chance = odds?.find((other) => sameCell(cell, other));
    const percent = chance && Math.round(chance.probability * 100);
    const name = [
      messages.place(cell),
      hasBug && messages.bug[pose],
      ...describeGround(cell, view, messages),
      reachable && (percent === undefined ? messages.inReach : messages.chance(percent)),
    ];
    return mergeProps<'button'>(
      {
        type: 'button',
        tabIndex: isTabStop ? 0 : -1,
        'aria-label': name.filter(Boolean).join(', '),
        'aria-disabled': (!takesMoves && view.status === 'playing') || undefined,
        'data-x': cell.x,
        'data-y': cell.y,
        'data-bug': hasBug ? pose : undefined,
        'data-reachable': flag(reachable),
        'data-odds': percent,
        'data-lit': flag(sameCell(cell, board.lit)),
        'data-swatted': flag(sameCell(cell, view.history.at(-1)?.pick)),
        'data-focus-target': flag(isTabStop),
        onFocus: () => session.focusCell(cell),
        onClick({ detail, nativeEvent }) {
          // A slow double click outlasts the light. A double tap does not, so a later tap is meant.
          if (detail < 2 || (nativeEvent as PointerEvent).pointerType === 'touch') pick(cell);
        },
        onKeyDown(event) {
          const to = navigate(cell, event, view.rules);
          if (!to) return;
          event.preventDefault();
          const grid = event.currentTarget.closest('[role=grid]');
          grid?.querySelector<HTMLElement>(`[data-x="${to.x}"][data-y="${to.y}"]`)?.focus();
        },
      },
      props,
    );
  }

  return {
    ...game,
    ...actions,
    odds,
    oddsShown,
    toggleOdds: session.toggleOdds,
    trail: trailOf(board, view),
    pose,
    pick,
    showClick: session.showClick,
    getCellProps,
    rows: rowsOf(view.rules),
    image: options.images?.[pose],
    getRootProps: (props) => mergeProps<'div'>({ ...rootProps, 'data-game': 'bug-buster' }, props),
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
