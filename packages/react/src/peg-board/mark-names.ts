import type { Mark } from '@games/session/peg-board';
import type { LayoutMessages } from '../messages/sections/layout';

export function nameOfMark(mark: Mark, words: LayoutMessages): string {
  const { markOut, markIn, markNotHere, markHere } = words;
  return { out: markOut, in: markIn, 'not-here': markNotHere, here: markHere }[mark];
}

/** A key's, peg's or cell's name, with its mark if it has one. */
export function withMark(name: string, mark: Mark | undefined, words: LayoutMessages): string {
  return mark ? words.marked(name, nameOfMark(mark, words)) : name;
}
