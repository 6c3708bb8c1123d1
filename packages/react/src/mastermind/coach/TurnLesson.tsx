import type { Code } from '@games/core/mastermind';
import type { Fact } from '@games/core/solver';
import type { ReactElement } from 'react';
import type { PanelProps } from './panel';
import { fenced, withFencedPegs } from './StepText';
import { useAnswer } from './use-answer';

function goesAgainst(guess: Code, fact: Fact): boolean {
  const isTrueOfGuess =
    'place' in fact ? guess[fact.place - 1] === fact.symbol : guess.includes(fact.symbol);
  return isTrueOfGuess !== (fact.kind === 'at' || fact.kind === 'present');
}

/** For a guess that could not win, the first deduction that it went against. For any other, the first that its clue allowed. */
export function TurnLesson({
  turn,
  couldWin,
  ...props
}: PanelProps & { turn: number; couldWin: boolean }): ReactElement | null {
  const { game, messages } = props;
  const { rules, history } = game.view;
  const { guess = [], exact } = history[turn - 1] ?? {};
  const explained = useAnswer(
    'explain',
    exact !== rules.length && { rules, history: history.slice(0, couldWin ? turn : turn - 1) },
  );
  const step =
    explained?.ok &&
    explained.value.find(({ turns, proves }) =>
      couldWin ? turns.includes(turn) : proves.some((fact) => goesAgainst(guess, fact)),
    );
  if (!step) return null;
  const { fact, reason } = messages.step(step, history, fenced);
  return (
    <p>
      {withFencedPegs(
        (couldWin ? messages.itShowed : messages.couldHaveKnown)(`${fact} ${reason}`),
        props,
      )}
    </p>
  );
}
