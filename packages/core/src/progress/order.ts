// The one rule that says which of two copies of a game is further on. Each thing that it compares
// can only grow as a game is played, so a copy never loses to its own past.
import type { Status } from '../result';
import { originKey, type Envelope } from './envelope';

/** What the rule needs to know of a save. */
export type Standing = {
  readonly status: Status;
  /** The player's moves. A lock's clues are not among them. */
  readonly moves: number;
  /** The secret or the seed. The trickster and the solver have neither. */
  readonly deal?: string;
};

export type Copy = Standing & { readonly text: string; readonly envelope: Envelope };

/** How many moves the player has made. A lock's are its answers. */
export function movesIn(view: {
  history: readonly unknown[];
  attempts?: readonly unknown[];
}): number {
  return (view.attempts ?? view.history).length;
}

const ENDINGS: Status[] = ['playing', 'lost', 'won'];

/** Earlier releases counted an undo only as a hint, so any of their hints may be a move and its undo. */
export function stepsOf({ moves, envelope }: Pick<Copy, 'moves' | 'envelope'>): number {
  const { steps, hintsUsed, coaching, hintedTurn } = envelope;
  if (steps !== undefined) return Math.max(steps, moves);
  const isOnlyHinted = !moves && (coaching?.hint ?? hintedTurn) !== undefined;
  return isOnlyHinted ? 0 : moves + 2 * hintsUsed;
}

/** The same in every copy of one deal. */
export function dealOf({ deal, envelope }: Pick<Copy, 'deal' | 'envelope'>): string {
  return `${originKey(envelope)} ${envelope.round} ${deal ?? ''}`;
}

/** Whether the player has made a move or given up. */
export const isBegun = (copy: Copy): boolean => stepsOf(copy) > 0 || copy.status !== 'playing';

/** Whether two copies are of one deal, or of deals that follow from one first deal. */
export function areRelated(a: Copy, b: Copy): boolean {
  const { line } = a.envelope;
  const isOneLine = line === b.envelope.line && originKey(a.envelope) === originKey(b.envelope);
  return (line !== undefined && isOneLine) || dealOf(a) === dealOf(b);
}

function firstDifference(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => value - (b[index] as number)).find(Boolean) ?? 0;
}

/** Above 0 if `a` has been played further than `b`, and below if less far. Notes do not count. */
function comparePlay(a: Copy, b: Copy): number {
  // Rounds of unrelated games say nothing, and there the one to save is the one left in mid-play.
  const related = areRelated(a, b);
  const rank = (copy: Copy): number[] => [
    Number(!related && isBegun(copy)),
    Number(!related && isBegun(copy) && copy.status === 'playing'),
    copy.envelope.round,
    copy.envelope.retries ?? 0,
    ENDINGS.indexOf(copy.status),
    stepsOf(copy),
  ];
  return firstDifference(rank(a), rank(b));
}

/** The copy to keep, which is the same in either order. */
export function furtherCopy<Given extends Copy>(a: Given, b: Given): Given {
  const marks = ({ envelope }: Copy): number[] => [envelope.hintsUsed, envelope.edits ?? 0];
  const order = comparePlay(a, b) || firstDifference(marks(a), marks(b));
  if (order) return order > 0 ? a : b;
  // Of two that are level, the longer holds more notes.
  return (a.text.length - b.text.length || (a.text > b.text ? 1 : -1)) > 0 ? a : b;
}
