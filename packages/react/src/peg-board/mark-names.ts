import type { Mark } from '@games/session/peg-board';
import * as english from '../messages/defaults';
import { messagesOf } from '../messages/catalogue';
import { withDefaults } from '../messages/common';
import type { Wording } from './wording';
import type { TableMessages } from '../mastermind/layout-messages';

export function tableMessages({ messages, kind }: Wording): TableMessages {
  return withDefaults(
    messagesOf<TableMessages>(english.table, 'en', english.terms[kind]),
    messages,
  );
}

export function nameOfMark(mark: Mark, words: TableMessages): string {
  const { markOut, markIn, markNotHere, markHere } = words;
  return { out: markOut, in: markIn, 'not-here': markNotHere, here: markHere }[mark];
}

/** A key's, peg's or cell's name, with its mark if it has one. */
export function withMark(name: string, mark: Mark | undefined, words: TableMessages): string {
  return mark ? words.marked(name, nameOfMark(mark, words)) : name;
}
