import { movesIn } from '@games/core/internal';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useMastermindState, type MastermindGame } from '../peg-board/game';
import { keypadShape } from '../peg-board/Keypad';
import { useBox } from '../primitives/Box';
import { InTray, usePlace } from '../primitives/context';
import type { WithChildren } from '../primitives/Menu';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { useOnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { endingGroup } from './Ending';
import { loadCoach } from './loaders';

/** Which of the coach's panels the player has asked for. */
export function coachPanelOf({ view, hint, panel }: MastermindGame): 'hint' | 'review' | false {
  return view.status === 'playing' ? hint.isOpen && 'hint' : panel === 'review' && 'review';
}

/** The coach is fetched before it is asked for, once there is something for it to say. */
function willWantCoach({ view, coach, can, hint }: MastermindGame): boolean {
  if (view.status !== 'playing') return coach || can.afterwards === 'walkthrough';
  return coach && (movesIn(view) > 0 || hint.isOpen);
}

type Own = {
  /** Fills the room that is left at the top, as the treasure does. */
  above?: ReactNode;
  /** The instructions and the status. Under a hint or the review they are only spoken. */
  words?: ReactNode;
  /** The keys and the ending. A hint or the review takes their place. */
  children?: ReactNode;
};

function Tray({ above, words, children, ...props }: PropsOf<'div'> & Own): ReactElement {
  const { shows, needsCoach, plainly, withGrid, ending } = useMastermindState((game) => ({
    shows: coachPanelOf(game),
    needsCoach: willWantCoach(game),
    plainly: game.view.status !== 'playing' ? 'ending' : game.marking && 'notes',
    withGrid: game.board.notesOpen,
    ending: endingGroup(game),
  }));
  usePlace('coach');
  const { panel, failure } = useOnDemand(needsCoach && loadCoach, { shows: shows || 'hint' });
  const holds = (panel && shows) || plainly || 'keys';
  // Classes, since `:has()` on the tray would have every tap restyle all of the keys.
  const className = `games-tray games-holds-${holds}${withGrid ? ' games-with-grid' : ''}`;
  return (
    <div
      {...mergeProps<'div'>(
        { className, 'data-part': 'tray', ...(holds === 'ending' && ending) },
        props,
      )}
    >
      <div className="games-above">{above}</div>
      <div className="games-words">{words}</div>
      {shows && (panel ?? failure)}
      <InTray.Provider value>{holds !== 'hint' && children}</InTray.Provider>
    </div>
  );
}

function Layout(props: PropsOf<'div'>): ReactElement {
  const style = useMastermindState(({ view, digits }) => ({
    '--_turns': view.rules.maxTurns,
    '--_key-rows': keypadShape(digits.length, 2).rows,
  })) as CSSProperties;
  return useBox({ className: 'games-box games-table-box', style }, props, 'games-table');
}

/** Holds one thing at a time: its children, a hint or the review. */
export const MastermindTray = /* @__PURE__ */ definePart<'div', Own>('MastermindTray', Tray);

/** Fits a board and a tray to the room that there is: side by side if it is wide, and else one above the other. */
export const MastermindLayout = /* @__PURE__ */ definePart<'div', WithChildren>(
  'MastermindLayout',
  Layout,
);
