import type { Step } from '@games/core/solver';
import { withFactsNoted } from '@games/session/mastermind';
import { useState, type ReactElement } from 'react';
import { innerOf } from '../inner';
import { useOverlay, type PanelProps } from './panel';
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
      onClick={() => steps[to] && setIndex(to)}
    >
      {label}
    </button>
  );
  return (
    <div className="games-walkthrough" role="group" aria-label={messages.walkthrough}>
      <div className="games-bar">
        {stepper(messages.previousStep, index - 1)}
        <b>{messages.stepOf(index + 1, steps.length)}</b>
        {stepper(messages.nextStep, index + 1)}
      </div>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="games-report" aria-live="polite" tabIndex={0}>
        <p>
          <StepText {...props} step={step} />
        </p>
      </div>
    </div>
  );
}
