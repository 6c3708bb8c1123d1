import type { ReactElement } from 'react';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { MastermindButton } from './Button';
import { useWholeGame } from './game';
import { useMastermindRow } from './use-mastermind-row';

type Own = {
  /**
   * Set to false where the board has the input. Buttons for holds and notes then take its place.
   * @default true
   */
  field?: boolean;
};

function Entry({ field = true, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const game = useWholeGame();
  const row = useMastermindRow(game);
  if (game.view.status !== 'playing' || game.readOnly) return null;
  const own = { className: 'games-entry', 'data-part': 'entry', 'data-full': flag(row.isFull) };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      {field ? (
        <input {...row.getInputProps()} className="games-input" placeholder={game.messages.entry} />
      ) : (
        <>
          <MastermindButton action="notes-grid">{row.messages.notes}</MastermindButton>
          <MastermindButton action="hold">{row.messages.hold}</MastermindButton>
        </>
      )}
      <MastermindButton action="delete" />
      <MastermindButton action="submit" />
    </div>
  );
}

/** The text field, with Delete and the button that submits it. Shown during play. */
export const MastermindEntry = /* @__PURE__ */ definePart<'div', Own>('MastermindEntry', Entry);
