import { parseRules, type Cell, type CellOdds, type View } from '@games/core/bug-buster';
import { rulesOrThrow } from '@games/core/internal';
import type { State } from '@games/session';
import { blankView, createBugBusterSession } from '@games/session/games/bug-buster';
import { localBugBuster, type BugBusterSession } from '@games/session/games/bug-buster';
import { shownView, type Board } from '@games/session/garden';
import { describeGarden, showsOdds } from '../garden/describe-garden';
import { stageOf } from '../garden/stage';
import { useGardenInputs, useOddsAsHint, type GardenInputs } from '../garden/use-garden-game';
import { describeHopShown, describeProgress, describeRefusal } from '../garden/wording';
import { bugBusterSection, type PlayMessages } from '../messages/sections/bug-buster';
import type { Texts } from '../messages/table';
import { describeGame } from '../primitives/describe-game';
import { useGame } from '../primitives/game-store';
import { useLazy, type Loader } from '../primitives/use-lazy';
import { useSession } from '../primitives/use-session';
import type { BugBusterGame } from './game';
import type { BugBusterOptions } from './options';

type OddsOf = (view: View) => CellOdds[];

const loadOdds: Loader<OddsOf> = () => import('./odds');
const messagesIn = (texts: Texts): PlayMessages => texts(bugBusterSection);

function describeBugBuster(
  state: State<View, Cell, Board<View>>,
  inputs: GardenInputs<Cell, PlayMessages> & { oddsOf?: OddsOf },
  store: BugBusterGame['store'],
): BugBusterGame {
  const { board } = state;
  const { messages } = inputs.wording;
  const view = shownView(board, state.source.view);
  const stage = stageOf(view);
  const hopShown = view.status === 'playing' && describeHopShown(board, stage, messages);
  const common = describeGame({
    store,
    state,
    view,
    messages,
    offers: inputs,
    progress: hopShown || describeProgress(view, messages),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const garden = describeGarden({
    common,
    board,
    actions: store.actions,
    images: inputs.images,
    stage,
    odds: showsOdds(common, board) ? inputs.oddsOf?.(view) : undefined,
    root: { ...inputs.focus.rootProps, 'data-game': 'bug-buster' },
  });
  return { ...common, ...inputs.actions, ...garden, store };
}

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
  const played = useSession<View, Cell, Board<View>, BugBusterSession>(
    {
      create: createBugBusterSession,
      local: () => localBugBuster(rules, options.seed),
      origin: [rules, options.seed],
      host: {
        blankView: blankView(rules),
        movesOf: ({ history }) => history.map(({ pick }) => pick),
      },
    },
    options,
  );
  const { board, source } = played.state;
  const inputs = useGardenInputs(played, options, messagesIn);
  const oddsOf = useLazy(inputs.coach && board.oddsShown && loadOdds, source.view.turnsLeft).loaded;
  const game = useGame(played, { ...inputs, oddsOf }, describeBugBuster);
  useOddsAsHint(game, played.state);
  return game;
}
