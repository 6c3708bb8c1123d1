import type { Cell, Hop, View } from '@games/core/bug-buster';
import type { SessionEvent } from '../state';

/**
 * watching → aiming ⇄ swatting. A swat is played and stored at once, but the board shows the view
 * from `before` it while the cell is lit, and only then does the bug hop.
 */
export type Phase =
  | { readonly name: 'watching'; readonly hopsShown: number }
  | { readonly name: 'aiming' }
  | { readonly name: 'swatting'; readonly before: View };

export type Board = {
  readonly phase: Phase;
  readonly lit?: Cell;
  /** The grid's one tab stop, once the player has moved it. */
  readonly focused?: Cell;
  readonly oddsShown: boolean;
};

export const AIMING: Phase = { name: 'aiming' };

/** The phase once `hopsShown` of the first hops have been drawn. */
export function phaseAfter(hopsShown: number, { watched, history, status }: View): Phase {
  const showGoesOn = status === 'playing' && history.length === 0 && hopsShown < watched.length;
  return showGoesOn ? { name: 'watching', hopsShown } : AIMING;
}

export function follow(board: Board, event: SessionEvent<View, Cell>, view: View): Board {
  const { phase } = board;
  if (event.type === 'sent' && event.command.name === 'play') {
    return { ...board, lit: { ...event.command.move }, phase: { name: 'swatting', before: view } };
  }
  if (!('source' in event)) return board;
  const oddsShown = event.marks ? !!event.marks.oddsShown : board.oddsShown;
  if (phase.name === 'watching')
    return { ...board, oddsShown, phase: phaseAfter(phase.hopsShown, event.source.view) };
  return { ...board, oddsShown, phase: event.type === 'ended' ? AIMING : phase };
}

export function shownView({ phase }: Board, latest: View): View {
  return phase.name === 'swatting' ? phase.before : latest;
}

/** The hops to draw, oldest first. */
export function trailOf({ phase }: Board, { watched, history }: View): readonly Hop[] {
  return phase.name === 'watching' ? watched.slice(0, phase.hopsShown) : [...watched, ...history];
}
