import type { Step } from '@games/core/solver';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { innerOf } from '../inner';
import type { PanelProps } from './panel';

/** Private-use characters fence a symbol in a sentence, so that it can be told from a count or a place. */
export const fenced = (symbol: number): string => `\ue000${symbol}\ue000`;

/** A sentence whose fenced symbols are drawn as pegs. */
export function withFencedPegs(sentence: string, { game }: Pick<PanelProps, 'game'>): ReactNode {
  const { withPegs, spell } = innerOf(game).wording;
  const pieces = sentence
    .split('\ue000')
    .map((piece, index) => (
      <Fragment key={index}>
        {index % 2 ? withPegs(spell([Number(piece)]), [[Number(piece)]]) : piece}
      </Fragment>
    ));
  return <span key={sentence}>{pieces}</span>;
}

/** What a step proves, and why. */
export function StepText({
  step,
  ...props
}: Pick<PanelProps, 'game' | 'messages'> & { step: Step }): ReactElement {
  const { fact, reason } = props.messages.step(step, props.game.view.history, fenced);
  return (
    <>
      <b>{withFencedPegs(fact, props)}</b> {withFencedPegs(reason, props)}
    </>
  );
}
