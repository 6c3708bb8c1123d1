import type { Code } from '../mastermind/code';
import books from './book.json';
import type { Clue } from './analysis';
import type { Space } from './space';
import { allRelabellings, narrow } from './symmetry';

/** A guess, with symbols counted from 0, and the pages that follow it by answer. */
export type Page = [guess: string, next?: Record<number, Page>];

/** `turns` is the longest game that the book leads to. */
export type Book = { turns: number; opening: Page };

const guessOn = ([guess]: Page): Code => Array.from(guess, Number);

/** The book's next guess, if the game so far is one of its lines or a relabelling of one. */
export function lookUp(space: Space, clues: readonly Clue[], maxTurns: number): Code | undefined {
  const book = (books as unknown as Record<string, Book>)[space.key];
  if (!book || book.turns > maxTurns) return undefined;
  let page: Page | undefined = book.opening;
  let relabellings = allRelabellings(space);
  for (const { guess, answer } of clues) {
    relabellings = narrow(relabellings, guessOn(page), guess);
    page = page[1]?.[answer];
    if (!page) return undefined;
  }
  if (!relabellings[0]) return undefined;

  const { order, names } = relabellings[0];
  const spare = [...names.keys()].filter((name) => !names.includes(name));
  const allNames = names.map((name) => (name < 0 ? spare.shift()! : name));
  const guess = guessOn(page);
  return order.map((place) => allNames[guess[place]!]!);
}
