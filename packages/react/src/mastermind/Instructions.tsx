import type { Mark } from '@games/session/peg-board';
import type { ReactElement } from 'react';
import { layoutSection } from '../messages/sections/layout';
import { useMastermindState, useMastermindStore } from '../peg-board/game';
import { nameOfMark } from '../peg-board/mark-names';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { useOnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { loadCodesLeft } from './loaders';

function MarksLegend(): ReactElement {
  const { chip, texts } = useMastermindStore().wording;
  const digits = useMastermindState((game) => game.digits);
  const words = texts(layoutSection);
  const sample = (mark: Mark, index: number): ReactElement => (
    <span>
      <span aria-hidden>{chip(digits[index % digits.length] ?? 0, mark)}</span>{' '}
      {nameOfMark(mark, words)}
    </span>
  );
  return (
    <p className="games-marks">
      <span>
        <b>{words.keysMark}</b> {sample('out', 0)} {sample('in', 1)}
      </span>{' '}
      <span>
        <b>{words.pegsMark}</b> {sample('not-here', 2)} {sample('here', 3)}
      </span>
    </p>
  );
}

type Own = {
  /**
   * After the first guess, gives the rules in a line, with the codes left. It explains the marks
   * during notes, and goes at the end.
   * @default false
   */
  brief?: boolean;
};

function Instructions({ brief, ...props }: PropsOf<'p'> & Own): ReactElement | null {
  const { messages, texts } = useMastermindStore().wording;
  const { view, instructions, can, coach, marking } = useMastermindState(
    ({ view, instructions, can, coach, marking }) => ({ view, instructions, can, coach, marking }),
  );
  const codesLeft = useOnDemand(!!brief && coach && can.suggest && loadCodesLeft, {}).panel;
  const own = mergeProps<'p'>(
    { className: 'games-instructions', 'data-part': 'instructions' },
    props,
  );
  if (!brief) return <p {...own}>{instructions}</p>;
  if (view.status !== 'playing') return null;

  const { rules, history } = view;
  const isShort = history.length > 0 && can.suggest;
  const mayRepeat = rules.repeats === 'in-guesses';
  const { hardModeRepeats, hardModeRule } = texts(layoutSection);
  return (
    <>
      {marking && <MarksLegend />}
      <p {...own}>
        <span className={isShort ? 'games-brief' : undefined}>
          {isShort ? messages.shape(rules) : instructions}
        </span>
        {codesLeft}
        {rules.hardMode && (isShort || mayRepeat) && (
          <span className="games-hard-rule">{mayRepeat ? hardModeRepeats : hardModeRule}</span>
        )}
      </p>
    </>
  );
}

/** What to guess, in a sentence or two. */
export const MastermindInstructions = /* @__PURE__ */ definePart<'p', Own>(
  'MastermindInstructions',
  Instructions,
);
