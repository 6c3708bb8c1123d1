import type { ReactElement } from 'react';
import { Notice, Status } from '../primitives/Frame';
import { GiveUp } from '../primitives/GiveUp';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useScene } from './context';

function Instructions(props: PropsOf<'p'>): ReactElement {
  const { instructions } = useScene('Instructions').game;
  return (
    <p
      {...mergeProps<'p'>({ className: 'games-instructions', 'data-part': 'instructions' }, props)}
    >
      {instructions}
    </p>
  );
}

function StatusLine(props: PropsOf<'p'>): ReactElement {
  const { game, row } = useScene('Status');
  return (
    <>
      <Notice>
        {game.view.status === 'playing' && (game.marking ? game.messages.markHelp : row.warning)}
      </Notice>
      <Status game={game} props={props} />
    </>
  );
}

export function PlayAgain(): ReactElement {
  const { game, classOf } = useScene('Ending');
  const { messages, exited } = game;
  return (
    <>
      {!exited && <p>{messages.askAgain}</p>}
      <button {...game.getRestartProps()} className={classOf('button')} data-primary="">
        {exited ? messages.playAgain : messages.yes}
      </button>
      {!exited && (
        <button {...game.getExitProps()} className={classOf('button', 'games-plain')}>
          {messages.no}
        </button>
      )}
    </>
  );
}

function Ending(props: PropsOf<'div'>): ReactElement | null {
  const { game } = useScene('Ending');
  const { messages } = game;
  if (game.view.status === 'playing' || !game.canRestart) return null;
  // The group takes the focus, not "Yes", so that a stray Enter cannot clear the finished board.
  const own = {
    className: 'games-ending',
    role: 'group',
    tabIndex: -1,
    'aria-label': messages.askAgain,
  };
  return (
    <div {...mergeProps<'div'>({ ...own, 'data-part': 'ending', 'data-focus-target': '' }, props)}>
      <PlayAgain />
    </div>
  );
}

function Tools(props: PropsOf<'div'>): ReactElement | null {
  const { game, classOf } = useScene('Tools');
  if (!game.canUndo && !game.canGiveUp) return null;
  return (
    <div {...mergeProps<'div'>({ className: 'games-tools', 'data-part': 'tools' }, props)}>
      {game.canUndo && !game.confirmingGiveUp && (
        <button {...game.getUndoProps()} className={classOf('button', 'games-quiet')}>
          {game.messages.undo}
        </button>
      )}
      <GiveUp game={game} classOf={classOf} />
    </div>
  );
}

/** What to guess, in a sentence or two. */
export const MastermindInstructions = /* @__PURE__ */ definePart<'p'>(
  'MastermindInstructions',
  Instructions,
);

/** The live region with the latest result or refusal. */
export const MastermindStatus = /* @__PURE__ */ definePart<'p'>('MastermindStatus', StatusLine);

/** "Play again?" with yes and no. Shown once the game is over. */
export const MastermindEnding = /* @__PURE__ */ definePart<'div'>('MastermindEnding', Ending);

/** The buttons that `allowUndo` and `allowGiveUp` ask for. Shown during play. */
export const MastermindTools = /* @__PURE__ */ definePart<'div'>('MastermindTools', Tools);
