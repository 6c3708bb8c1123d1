import { movesIn } from '@games/core/internal';
import { useEffect } from 'react';
import type { ComponentType, CSSProperties, ReactElement, ReactNode } from 'react';
import { Notice, Status } from '../primitives/Frame';
import { mergeProps } from '../primitives/merge-props';
import { OnDemand, useOnDemand } from '../primitives/OnDemand';
import { HelpButton, HelpOffer, panelHandlers } from '../primitives/tray';
import type { Loader } from '../primitives/use-lazy';
import { innerOf } from './inner';
import { MastermindBoard } from '../peg-board/Board';
import { loadCoach } from './Coach';
import { useScene, type Scene } from '../peg-board/context';
import { keypadShape } from '../peg-board/Keypad';
import { MastermindNotes } from '../peg-board/Notes';
import { MastermindTreasure } from '../peg-board/Treasure';
import { EndingFigures, WhatNext } from './Ending';
import { Hand, handKeys, MarksLegend, RulesLine } from './Hand';

const loadHelp: Loader<ComponentType<Scene>> = () => import('./HelpPanel');
const loadCount: Loader<ComponentType<Scene>> = () => import('../coach/CodesLeft');

/** The default layout: the board, and a tray that holds the keys, a hint, the ending or the review. */
export function Table({ ending }: { ending?: ReactNode }): ReactElement {
  const scene = useScene('Board');
  const { game, row } = scene;
  const { board, session, keepFocus } = innerOf(game);
  const { view, panel } = game;
  const playing = view.status === 'playing';
  const isReviewable = game.coach || session.can.afterwards === 'walkthrough';
  const hasBegun = movesIn(view) > 0 || game.hint.isOpen;
  const { Loaded: Coach, failure } = useOnDemand(
    (playing ? game.coach && hasBegun : isReviewable) && loadCoach,
    game,
  );
  const { Loaded: Count } = useOnDemand(game.coach && session.can.suggest && loadCount, game);
  // A panel that arrives late takes the place of the button that asked for it.
  useEffect(keepFocus);

  const wantsCoach = playing ? game.hint.isOpen : panel === 'review';
  const coachShows = playing ? 'hint' : 'review';
  const plainly = playing ? 'keys' : 'ending';
  const holds = Coach && wantsCoach ? coachShows : plainly;
  const isMarking = holds === 'keys' && game.marking;

  // A class, since `:has()` on the table would have every tap restyle all of the keys.
  const withGrid = board.notesOpen ? ' games-with-grid' : '';
  const sizes = {
    '--_turns': view.rules.maxTurns,
    '--_key-rows': keypadShape(game.digits.length, handKeys(game.digits.length)).rows,
  };
  const table = mergeProps<'div'>(panelHandlers(game), {
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Escape' || panel || (holds !== 'hint' && !isMarking)) return;
      event.preventDefault();
      if (isMarking) session.toggleMarking();
      else game.hint.close();
    },
  });
  // The group takes the focus, not "Yes", so that a stray Enter cannot clear the finished board.
  const asEnding = holds === 'ending' && {
    role: 'group',
    tabIndex: -1,
    'aria-label': game.canRestart ? game.messages.askAgain : game.messages.gameOver,
    'data-part': 'ending',
    'data-focus-target': '',
  };

  return (
    <div
      {...table}
      className={`games-table games-holds-${isMarking ? 'notes' : holds}${withGrid}`}
      style={sizes as CSSProperties}
    >
      <HelpButton {...scene} />
      {panel === 'help' && (
        <div className="games-help" data-part="help">
          <OnDemand load={loadHelp} props={scene} />
        </div>
      )}
      <MastermindBoard field />
      <div className="games-tray" {...asEnding}>
        <div className="games-above">
          {holds === 'keys' && <HelpOffer {...scene} />}
          {board.notesOpen && <MastermindNotes />}
          {holds !== 'review' && <MastermindTreasure />}
        </div>
        <div className="games-words">
          {isMarking && <MarksLegend />}
          {playing && <RulesLine>{Count && <Count {...scene} />}</RulesLine>}
          <Notice>{playing && row.warning}</Notice>
          <Status game={game} props={{}} />
        </div>
        {wantsCoach && failure}
        {holds === 'keys' && <Hand />}
        {holds === 'ending' && (
          <EndingFigures skill={Coach && <Coach {...scene} shows="skill" />} />
        )}
        {Coach && wantsCoach && <Coach {...scene} shows={coachShows} />}
        {!playing && (
          <WhatNext canReview={isReviewable && view.history.length > 0}>{ending}</WhatNext>
        )}
      </div>
    </div>
  );
}
