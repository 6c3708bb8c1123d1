import { parseRules, type Cell, type CellOdds, type View } from '@games/core/bug-buster';
import { rulesOrThrow } from '@games/core/internal';
import {
  blankView,
  createBugBusterSession,
  localBugBuster,
  shownView,
} from '@games/session/bug-buster';
import type { Board, BugBusterSession } from '@games/session/bug-buster';
import * as english from '../locales/defaults';
import { commonGame, rootAttributes, type CommonGame } from '../shared/game';
import { mergeProps, type PropGetter } from '../shared/merge-props';
import { withDefaults } from '../shared/messages';
import { useActions } from '../shared/use-actions';
import { useLazy, type Loader } from '../shared/use-lazy';
import { useRootProps } from '../shared/use-root-props';
import { useSession } from '../shared/use-session';
import { useOddsAsHint } from './habits/use-odds';
import { toPlayMessages, type PlayMessages } from './messages';
import type { BugBusterActions, BugBusterOptions } from './options';
import { stageOf } from './stage';
import { useGarden, type Garden } from './use-garden';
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
  const messages = withDefaults(
    toPlayMessages(english.common, english.bugBuster),
    options.messages,
  );
  const game = commonGame({
    session,
    state,
    options,
    messages,
    view,
    progress: describeProgress(view, messages),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const rootProps = { ...useRootProps(), ...rootAttributes(game) };
  const { play, giveUp, retry, restart } = session;
  const actions = useActions({ play, giveUp, retry, restart }, options.actionsRef);
  const takesMoves = !game.readOnly && !game.waiting;
  const oddsShown = game.coach && board.oddsShown && takesMoves;
  const odds = useLazy(oddsShown && loadOdds, view.turnsLeft).loaded?.(view);
  useOddsAsHint(odds, board, game.hints);
  const garden = useGarden({
    session,
    board,
    stage: stageOf(view),
    messages,
    images: options.images,
    odds,
    oddsShown,
    takesMoves,
  });

  return {
    ...game,
    ...actions,
    ...garden,
    getRootProps: (props) => mergeProps<'div'>({ ...rootProps, 'data-game': 'bug-buster' }, props),
  };
}
