import { formatCode } from '@games/core/mastermind';
import { explain, type Position } from '@games/core/solver';
import { mastermindEn } from '@games/react/locales/en';
import { useMemo, type ReactElement } from 'react';
import { useGameMessages } from '../languages/language';

/** All that follows from the clues, as a numbered list. */
export function Steps({ position }: { position: Position }): ReactElement {
  const { rules, history } = position;
  const language = useGameMessages().mastermind ?? mastermindEn;
  const messages = (rules.alphabet && language.variants?.letters) || language;
  const steps = useMemo(() => explain(position), [position]);
  return (
    <ol className="steps">
      {(steps.ok ? steps.value : []).map((step, index) => {
        const { fact, reason } = messages.step(step, history, (symbol) =>
          formatCode([symbol], rules),
        );
        return (
          <li key={`${index} ${reason}`}>
            <b>{fact}</b> {reason}
          </li>
        );
      })}
    </ol>
  );
}
