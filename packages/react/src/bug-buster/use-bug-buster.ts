import { parseRules, type Cell, type CellOdds, type View } from '@games/core/bug-buster';
import { rulesOrThrow } from '@games/core/internal';
import {
  blankView,
  createBugBusterSession,
  localBugBuster,
  shownView,
} from '@games/session/games/bug-buster';
import type { Board, BugBusterSession } from '@games/session/games/bug-buster';
import { useMemo } from 'react';
import { createGardenTexts } from '../messages/resolve-garden';
import { bugBusterSection, type PlayMessages } from '../messages/sections/bug-buster';
import { commonGame, type CommonGame } from '../primitives/game';
import type { PropGetter } from '../primitives/merge-props';
import { useLazy, type Loader } from '../primitives/use-lazy';
import { useSession } from '../primitives/use-session';
import type { BugBusterActions, BugBusterOptions } from './options';
import { stageOf } from './stage';
import type { Garden } from './use-garden';
import { showsOdds, useGardenGame } from './use-garden-game';
import { describeProgress, describeRefusal } from './wording';

export type BugBusterGame = CommonGame<View, PlayMessages> &
  BugBusterActions &
  Garden & {
    /** For the element around the whole game. */
    getRootProps: PropGetter<'div'>;
  };

const loadOdds: Loader<(view: View) => CellOdds[]> = () => import('./habits/odds');

/**
 * All of Bug Buster's behaviour, with no markup or styles.
 * @example
 * const game = useBugBuster();
 * const buttons = game.rows.flat().map((cell, index) => (
 *   <button key={index} {...game.getCellProps(cell)} />
 * ));
 */
export function useBugBuster(options: BugBusterOptions = {}): BugBusterGame {
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const { session, state } = useSession<View, Cell, Board<View>, BugBusterSession>(
    {
      create: createBugBusterSession,
      local: () => localBugBuster(rules, options.seed),
      origin: [rules, options.seed],
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ pick }) => pick),
    },
    options,
  );
  const { board } = state;
  const view = shownView(board, state.source.view);
  const texts = useMemo(() => createGardenTexts(options.messages), [options.messages]);
  const messages = { ...options.messages, ...texts(bugBusterSection) };
  const game = commonGame({
    session,
    state,
    options,
    messages,
    texts,
    view,
    progress: describeProgress(view, messages),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const oddsOf = useLazy(showsOdds(game, board) && loadOdds, view.turnsLeft).loaded;
  return useGardenGame({
    game,
    session,
    board,
    options,
    stage: stageOf(view),
    odds: oddsOf?.(view),
    root: { 'data-game': 'bug-buster' },
  });
}
