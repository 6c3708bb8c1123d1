import type { GameError } from '@games/core';
import { checkPick, type Cell, type Hop, type View } from '@games/core/bug-buster';
import type { ComponentProps } from 'react';
import { flag, mergeProps, type PropGetter } from '../dom/merge-props';
import { useOdds, type Odds } from '../habits/use-odds';
import { useTrail } from '../habits/use-trail';
import { useScopedState } from '../session/use-scoped-state';
import { useSession, type SessionState } from '../session/use-session';
import { withDefaults } from '../text/common';
import { navigate, rowsOf, sameCell } from './cells';
import { english, type PlayMessages } from './messages';
import type { BugBusterOptions, BugImages } from './options';
import { useBrief } from './use-brief';
import { useBugBusterSource } from './use-bug-buster-source';
import { describeGround, describeProgress, describeRefusal } from './wording';

export type BugBusterGame = SessionState<View, PlayMessages> &
  Odds & {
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

const LIGHT_MS = 300;
const POSES = { playing: 'alive', won: 'killed', lost: 'winning' } as const;

/**
 * All of Bug Buster's behaviour, with no markup or styles.
 * @example
 * const game = useBugBuster();
 * const buttons = game.rows.flat().map((cell, index) => <button key={index} {...game.getCellProps(cell)} />);
 */
export function useBugBuster(options: BugBusterOptions = {}): BugBusterGame {
  const latest = useBugBusterSource(options);
  const [lit, light] = useBrief<Cell>(LIGHT_MS);
  // A move is played and stored at once, but the board shows the old view while the cell is lit.
  const [held, hold] = useBrief<typeof latest>(LIGHT_MS);
  const source = held?.gameId === latest.gameId ? held : latest;
  const { view } = source;
  const messages = withDefaults(english, options.messages);
  const describe = (error?: GameError): string =>
    error ? describeRefusal(error, messages) : describeProgress(view, messages);
  const { state, rootProps, send, refuse } = useSession(
    source,
    options,
    messages,
    describe,
    latest,
  );
  const [focused, setFocused] = useScopedState<Cell | undefined>(source.gameId, undefined);
  const odds = useOdds(view, latest, state.coach);
  const trail = useTrail(view, source.gameId);
  const pose = POSES[view.status];
  const playing = view.status === 'playing';
  const busy = source === held || state.pending;

  function showClick(cell: Cell): Cell {
    light({ ...cell });
    return cell;
  }

  function pick(cell: Cell): void {
    if (busy) return;
    if (view.status === 'lost' && sameCell(cell, view.bug)) state.exit();
    if (!playing) return;
    const checked = checkPick(view, showClick(cell));
    if (!checked.ok) return refuse(checked.error);
    hold(source);
    send(checked.value);
  }

  function getCellProps(cell: Cell, props?: ComponentProps<'button'>): ComponentProps<'button'> {
    const hasBug = sameCell(cell, view.bug);
    const reachable = view.reachable.some((other) => sameCell(cell, other));
    const isTabStop = sameCell(cell, focused ?? view.bug);
    const chance = odds.odds?.find((other) => sameCell(cell, other));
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
        'data-x': cell.x,
        'data-y': cell.y,
        'data-bug': hasBug ? pose : undefined,
        'data-reachable': flag(reachable),
        'data-odds': percent,
        'data-lit': flag(sameCell(cell, lit)),
        'data-swatted': flag(sameCell(cell, view.history.at(-1)?.pick)),
        'data-focus-target': flag(isTabStop),
        onFocus: () => setFocused(cell),
        onClick({ detail, nativeEvent }) {
          // A slow double click outlasts the light. A double tap does not, so a later tap is meant.
          if (detail < 2 || (nativeEvent as PointerEvent).pointerType === 'touch') pick(cell);
        },
        onKeyDown(event) {
          const to = navigate(cell, event.key, event.ctrlKey, view.rules);
          if (!to || event.altKey || event.metaKey) return;
          event.preventDefault();
          const grid = event.currentTarget.closest('[role=grid]');
          grid?.querySelector<HTMLElement>(`[data-x="${to.x}"][data-y="${to.y}"]`)?.focus();
        },
      },
      props,
    );
  }

  return {
    ...state,
    ...odds,
    trail,
    pose,
    pick,
    showClick,
    getCellProps,
    rows: rowsOf(view.rules),
    image: options.images?.[pose],
    getRootProps: (props) => mergeProps<'div'>({ ...rootProps, 'data-game': 'bug-buster' }, props),
    getBoardProps: (props) =>
      mergeProps<'div'>(
        {
          onClick({ target }) {
            const outside = !(target as Element).closest('[role=grid]');
            if (outside && playing && !busy) refuse({ code: 'outside-grid' });
          },
        },
        props,
      ),
    // Columns count from the left in every language.
    getGridProps: (props) =>
      mergeProps<'div'>({ role: 'grid', dir: 'ltr', 'aria-label': messages.grid }, props),
  };
}
