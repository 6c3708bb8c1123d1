import type { Code, View } from '@games/core/mastermind';
import type { Fact, Step } from '@games/core/solver';
import { useAnswer } from './use-answer';

function goesAgainst(guess: Code, fact: Fact): boolean {
  const isTrueOfGuess =
    'place' in fact ? guess[fact.place - 1] === fact.symbol : guess.includes(fact.symbol);
  return isTrueOfGuess !== (fact.kind === 'at' || fact.kind === 'present');
}

/** For a guess that could not win, the first deduction that it went against. For any other, the first that its clue allowed. */
export function useLesson(
  { rules, history }: View,
  turn: number,
  couldWin: boolean,
): Step | undefined {
  const { guess = [], exact } = history[turn - 1] ?? {};
  const explained = useAnswer(
    'explain',
    exact !== rules.length && { rules, history: history.slice(0, couldWin ? turn : turn - 1) },
  );
  if (!explained?.ok) return undefined;
  return explained.value.find(({ turns, proves }) =>
    couldWin ? turns.includes(turn) : proves.some((fact) => goesAgainst(guess, fact)),
  );
}
