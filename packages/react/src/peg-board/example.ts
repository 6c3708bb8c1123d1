import type { Code, Rules } from '@games/core/mastermind';
import type { Mark } from '@games/session/peg-board';

export type Example = { secret: Code; guess: Code; marks: (Mark | undefined)[] };

/** Which pegs earned which count. A repeat that earned nothing has no mark, since its symbol is not out. */
function marksOf(secret: Code, guess: Code): Example['marks'] {
  const unmatched = secret.filter((symbol, hole) => symbol !== guess[hole]);
  return guess.map((symbol, hole) => {
    if (symbol === secret[hole]) return 'here';
    const match = unmatched.indexOf(symbol);
    if (match < 0) return secret.includes(symbol) ? undefined : 'out';
    unmatched.splice(match, 1);
    return 'in';
  });
}

/** A guess under these rules with one peg in place, some in the wrong place and, if there can be, some out. */
export function exampleFor({ length }: Rules, symbols: Code): Example {
  // Mixed, so that the password does not look like counting.
  const mixed = [
    ...symbols.filter((_, index) => index % 2).reverse(),
    ...symbols.filter((_, index) => !(index % 2)),
  ];
  const secret = Array.from({ length }, (_, hole) => mixed[hole % mixed.length] as number);
  const spare = mixed.slice(length);
  const guess = secret.map((symbol, hole) => {
    if (hole === 0) return length > 2 || spare.length ? symbol : (secret[1] as number);
    const moved = secret[hole === length - 1 ? Number(length > 2) : hole + 1] as number;
    return (hole % 2 === 0 || length === 2 ? spare.shift() : undefined) ?? moved;
  });
  return { secret, guess, marks: marksOf(secret, guess) };
}
