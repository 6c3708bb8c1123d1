import { formatCode, type View } from '@games/core/mastermind';
import { deduce, suggest, type Fact } from '@games/core/solver';

function word(fact: Fact, { rules }: View): string {
  const verb = fact.kind === 'present' || fact.kind === 'at' ? 'must' : 'cannot';
  return `${formatCode([fact.symbol], rules)} ${verb} be in ${'place' in fact ? `place ${fact.place}` : 'the password'}.`;
}

/** A turn's first hint is a fact, where one follows from the clues. After that it is a guess. */
export function nextHint(view: View, alreadyGiven: number): string {
  const known = deduce(view);
  const [fact] = known.ok ? known.value.facts : [];
  if (fact && alreadyGiven === 0) return `${word(fact, view)} Type "hint" again for a guess.`;

  const suggestion = suggest(view);
  if (!suggestion.ok) return `No hint is available (${suggestion.error.code}).`;
  const { guess, remaining, worst } = suggestion.value;
  const reason =
    remaining === 1
      ? 'It is the only code that fits.'
      : `Of ${remaining} codes, it leaves at most ${worst}.`;
  return `Try ${formatCode(guess, view.rules)}. ${reason}`;
}
