import { formatCode, type View } from '@games/core/mastermind';
import { explain, suggest } from '@games/core/solver';
import { mastermindEn } from '@games/react/locales/en';
import { termFor } from './text';

/** What one game's hints have said so far. */
export type Told = Set<string>;

/** A turn's first hint is a fact with its reason, where the clues hold one that is new. After that it is a guess. */
export function nextHint(view: View, givenThisTurn: number, told: Told): string {
  const steps = givenThisTurn === 0 ? explain(view) : undefined;
  const step =
    steps?.ok &&
    steps.value.find(({ proves }) => proves.some((fact) => !told.has(JSON.stringify(fact))));
  if (step) {
    for (const fact of step.facts) told.add(JSON.stringify(fact));
    const messages = mastermindEn.variants?.[`${termFor(view.rules)}s`] ?? mastermindEn;
    const { fact, reason } = messages.step(step, view.history, (symbol) =>
      formatCode([symbol], view.rules),
    );
    const rows = step.turns.map(
      (turn) => `Row ${turn} was ${formatCode(view.history[turn - 1]?.guess ?? [], view.rules)}.`,
    );
    return [fact, reason, ...rows, 'Ask again for a guess.'].join(' ');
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
