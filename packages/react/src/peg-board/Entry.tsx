import type { ReactElement } from 'react';
import { Icon } from '../primitives/Icon';
import { flag, mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { innerOf } from '../mastermind/inner';
import { useScene } from './context';

type Own = {
  /** Set to false where the board has the input. Buttons for holds and notes then take its place. */
  field?: boolean;
};

export function DeleteButton(): ReactElement {
  const { game, classOf } = useScene('Entry');
  return (
    <button {...game.getDeleteProps()} className={classOf('button', 'games-delete games-plain')}>
      <Icon path="M8 5h13v14H8l-6-7zm3.5 4 6 6m0-6-6 6" />
    </button>
  );
}

function RowButtons(): ReactElement {
  const { game, row, classOf } = useScene('Entry');
  const { session, board, button } = innerOf(game);
  return (
    <>
      <button
        {...button(session.toggleNotesGrid)}
        aria-expanded={!!board.notesOpen}
        className={classOf('button')}
      >
        {row.messages.notes}
      </button>
      {session.can.hold && (
        <button {...row.getHoldProps()} className={classOf('button')}>
          {row.messages.hold}
        </button>
      )}
    </>
  );
}

function Entry({ field = true, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const { game, row, classOf } = useScene('Entry');
  if (game.view.status !== 'playing') return null;
  const isFull = !row.overflow && row.holes.every(({ symbol }) => symbol !== undefined);
  return (
    <div
      {...mergeProps<'div'>(
        { className: 'games-entry', 'data-part': 'entry', 'data-full': flag(isFull) },
        props,
      )}
    >
      {field ? (
        <input {...row.getInputProps()} className="games-input" placeholder={game.messages.entry} />
      ) : (
        <RowButtons />
      )}
      <DeleteButton />
      <button {...game.getSubmitProps()} className={classOf('button')} data-primary="">
        {game.messages.submit}
      </button>
    </div>
  );
}

/** The text field, with Delete and the button that submits it. Shown during play. */
export const MastermindEntry = /* @__PURE__ */ definePart<'div', Own>('MastermindEntry', Entry);
