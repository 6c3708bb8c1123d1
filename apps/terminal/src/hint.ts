import { formatCode, type View } from '@games/core/mastermind';
import { findHint, suggest, type Fact, type HintMove } from '@games/core/solver';
import { mastermindEn } from '@games/react/locales/en';
import { termFor } from './text';

/** What one game's hints have said so far. */
export type Told = Fact[];

/** The rows that the moves read, and then a line for each move. A supposition's links are indented. */
function describe(moves: readonly HintMove[], { rules, history }: View): string[] {
  const { move: wordsOf } = mastermindEn.variants[`${termFor(rules)}s`];
  const rows = history.flatMap(({ guess, exact, misplaced }, index) =>
    moves.some(({ turns }) => turns.includes(index + 1))
      ? `Row ${index + 1} was ${formatCode(guess, rules)}: ${exact + misplaced} correct, ${exact} in place.`
      : [],
  );
  const lines = moves.map((move) => {
    const { title, text, recalls } = wordsOf(move, history, (symbol) =>
      formatCode([symbol], rules),
    );
    if (move.kind === 'suppose') return title;
    const sentences = move.kind === 'clash' ? [recalls, text, title] : [title, text, recalls];
    return (move.kind === 'step' ? '' : '  ') + sentences.filter(Boolean).join(' ');
  });
  return [...rows, ...lines];
}

/** A turn's first hint is a conclusion with its reason, where the clues hold one that is new. After that it is a guess. */
export function nextHint(view: View, givenThisTurn: number, told: Told): string {
  const hint = givenThisTurn === 0 ? findHint(view, { told }) : undefined;
  const moves = hint?.ok ? hint.value.moves : [];
  if (moves.length) {
    told.push(...moves.flatMap(({ tells }) => tells));
    return [...describe(moves, view), 'Ask again for a guess.'].join('\n');
  }

  const suggestion = suggest(view);
  if (!suggestion.ok) return 'These rules have too many codes for hints.';
  const { guess, remaining, worst, estimated } = suggestion.value;
  const about = estimated ? 'about ' : '';
  const reason =
    remaining === 1
      ? 'It is the only code that fits.'
      : `Of ${about}${remaining} codes, it leaves at most ${about}${worst}.`;
  return `Try ${formatCode(guess, view.rules)}. ${reason}`;
}
