import type { Step } from '@games/core/solver';
import { withFactsNoted } from '@games/session/mastermind';
import { useState, type ReactElement } from 'react';
import { innerOf } from '../inner';
import { ReviewSheet, useOverlay, type PanelProps } from './panel';
import { StepText } from './StepText';

/** A puzzle's solution, a step at a time. The board shows the rows that it rests on, and all that is known so far. */
export function Walkthrough({
  steps,
  ...props
}: PanelProps & { steps: readonly Step[] }): ReactElement {
  const { game, classOf, messages } = props;
  const [index, setIndex] = useState(0);
  const step = steps[index] as Step;
  const known = steps.slice(0, index + 1).flatMap(({ proves }) => proves);
  const { notes, placeNotes } = withFactsNoted(
    { ...innerOf(game).board, notes: {}, placeNotes: {} },
    known,
  );
  useOverlay(props, { lit: step.turns, notes: { notes, placeNotes } });

  const stepper = (label: string, to: number): ReactElement => (
    <button
      type="button"
      className={classOf('button')}
      aria-disabled={!steps[to] || undefined}
      data-primary={to > index ? '' : undefined}
      onClick={() => steps[to] && setIndex(to)}
    >
      {label}
    </button>
  );

  return (
    <ReviewSheet {...props} title={messages.stepOf(index + 1, steps.length)}>
      <p>
        <StepText {...props} step={step} />
      </p>
      <div className="games-buttons">
        {stepper(messages.previousStep, index - 1)}
        {stepper(messages.nextStep, index + 1)}
      </div>
    </ReviewSheet>
  );
}
