// The copies of one deal: the session's own, and those in stored text.
import { furtherCopy, isBegun, originKey, readEnvelope, shortHash } from '@games/core/internal';
import type { Copy, Envelope } from '@games/core/internal';
import type { Storing } from '../sources/source';
import type { Content } from './keys';

export function readCopy<View, Move>(text: string, storing: Storing<View, Move>): Content {
  const read = readEnvelope(text);
  if (!read.ok) return 'unreadable';
  const { envelope } = read.value;
  if (originKey(envelope) !== originKey(storing)) return 'other-deal';
  const standing = storing.inspect(envelope.save);
  return standing ? { ...standing, text, envelope } : 'unreadable';
}

/** An earlier release wrote no id. Every reader of its text makes the same one. */
export const idOf = ({ envelope, text }: Copy): string => envelope.id ?? shortHash(text);

/** The player has done nothing to it, so there is nothing to lose. */
export const isUntouched = (copy: Copy): boolean => !copy.envelope.edits && !isBegun(copy);

export const isAhead = (one: Copy, other: Copy): boolean =>
  one.text !== other.text && !isUntouched(one) && furtherCopy(one, other) === one;

/** What changes with a move, an undo, a hint or a new deal, and not with typing or notes. */
export const playIn = ({ save, round, retries, steps, hintsUsed }: Envelope): string =>
  JSON.stringify([save, round, retries, steps, hintsUsed]);
