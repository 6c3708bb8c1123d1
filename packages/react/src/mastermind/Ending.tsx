import { useContext, type ReactElement, type ReactNode } from 'react';
import { layoutSection } from '../messages/sections/layout';
import { MastermindButton } from '../peg-board/Button';
import { useMastermindState, type MastermindGame } from '../peg-board/game';
import { PlainButton } from '../primitives/Button';
import { GROUP } from '../primitives/roles';
import { InTray } from '../primitives/context';
import { Figures, type Figure } from '../primitives/Figures';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { useOnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { loadCoach } from './loaders';

/** The guesses, then whatever help was had, and in the room that is left how well it went. */
function EndingFigures({ game }: { game: MastermindGame }): ReactElement | null {
  const skill = useOnDemand(game.coach && loadCoach, { shows: 'skill' }).panel;
  const words = game.store.wording.texts(layoutSection);
  const { history, status, turnsLeft } = game.view;
  const { hints, undos, wrongAnswers } = game.help;
  const figures: Figure[] = [];

  if (game.can.afterwards === 'review') {
    if (!history.length) return null;
    figures.push([history.length, words.guessesFigure(history.length)]);
    const mostPlaced = Math.max(...history.map(({ exact }) => exact));
    if (!game.coach)
      figures.push(
        status === 'won' ? [turnsLeft, words.spareFigure] : [mostPlaced, words.placedFigure],
      );
    else if (!hints || !undos) figures.push([skill ?? '…', words.skillFigure]);
  } else figures.push([wrongAnswers, words.wrongAnswersFigure(wrongAnswers)]);

  if (hints || (game.coach && !undos)) figures.push([hints, words.hintsFigure(hints)]);
  if (undos) figures.push([undos, words.undosFigure(undos)]);
  return <Figures figures={figures} />;
}

/** The group takes the focus, not "Yes", so that a stray Enter cannot clear the finished board. */
export const endingGroup = ({ canRestart, messages }: MastermindGame): PropsOf<'div'> => ({
  role: GROUP,
  tabIndex: -1,
  'aria-label': canRestart ? messages.askAgain : messages.gameOver,
  'data-part': 'ending',
  'data-focus-target': '',
});

type Own = {
  /** Your own ending, which comes first. In a tray, our sentence is then only spoken. */
  story?: ReactNode;
  /**
   * Begins with two or three figures, such as the guesses and the hints.
   * @default false
   */
  figures?: boolean;
  /** Shown after the question. */
  children?: ReactNode;
};

function Ending({ figures, story, children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const game = useMastermindState((whole) => whole.view.status !== 'playing' && whole);
  const isInTray = useContext(InTray);
  if (!game || !(game.canRestart || figures || story || children)) return null;
  const { messages, exited, canRestart } = game;
  const own = { className: 'games-after', ...(!isInTray && endingGroup(game)) };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      {story && (
        <div className="games-story" data-part="story">
          {story}
        </div>
      )}
      {figures && <EndingFigures game={game} />}
      {canRestart && (
        <div className="games-ending">
          {!exited && <p>{messages.askAgain}</p>}
          <MastermindButton action="restart">{exited ? undefined : messages.yes}</MastermindButton>
          {!exited && (
            <PlainButton className="games-plain" onClick={game.exit}>
              {messages.no}
            </PlainButton>
          )}
        </div>
      )}
      {children}
    </div>
  );
}

/** "Play again?" with yes and no. Shown once the game is over. */
export const MastermindEnding = /* @__PURE__ */ definePart<'div', Own>('MastermindEnding', Ending);
