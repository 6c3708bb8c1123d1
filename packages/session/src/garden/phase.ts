import type { Cell } from '@games/core/bug-buster';
import type { AnyView } from '../engine/sources/source';
import { startsGame, type SessionEvent } from '../engine/state';

/**
 * watching ⇄ aiming ⇄ swatting. A swat is played and stored at once, but the board shows the view
 * from `before` it while the cell is lit, and only then does the bug hop. The player who steps back
 * through the hops is watching too, with the show `paused`.
 */
export type Phase<View> =
  | { readonly name: 'watching'; readonly hopsShown: number; readonly paused?: boolean }
  | { readonly name: 'aiming' }
  | { readonly name: 'swatting'; readonly before: View };

export type Board<View> = {
  readonly phase: Phase<View>;
  readonly lit?: Cell;
  /** The grid's one tab stop, once the player has moved it. */
  readonly focused?: Cell;
  readonly oddsShown: boolean;
};

export const AIMING = { name: 'aiming' } as const;

/** The phase once `hopsShown` of a trail's hops have been drawn. */
export function phaseAfter(hopsShown: number, hops: number, paused?: boolean): Phase<never> {
  return hopsShown < hops ? { name: 'watching', hopsShown, paused } : AIMING;
}

export function follow<View extends AnyView, Move extends Cell | 'watch'>(
  board: Board<View>,
  event: SessionEvent<View, Move>,
  view: View,
): Board<View> {
  if (event.type === 'sent' && event.command.name === 'play') {
    const move: Cell | 'watch' = event.command.move;
    return move === 'watch'
      ? { ...board, phase: AIMING }
      : { ...board, lit: { ...move }, phase: { name: 'swatting', before: view } };
  }
  if (!('source' in event)) return board;
  const oddsShown = event.marks ? !!event.marks.oddsShown : board.oddsShown;
  const { history, status } = event.source.view;
  const movedOn =
    !startsGame(event) && (history.length !== view.history.length || status !== view.status);
  const showEnds = event.type === 'ended' || (movedOn && board.phase.name === 'watching');
  return { ...board, oddsShown, phase: showEnds ? AIMING : board.phase };
}

export function shownView<View>({ phase }: Board<View>, latest: View): View {
  return phase.name === 'swatting' ? phase.before : latest;
}
