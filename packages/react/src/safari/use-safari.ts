import { rulesOrThrow } from '@games/core/internal';
import { odds, parseRules, suspects, type Move, type Rules, type View } from '@games/core/safari';
import type { State } from '@games/session';
import { blankView, createSafariSession, encounterInView } from '@games/session/games/safari';
import { localSafari, type SafariBoard, type SafariSession } from '@games/session/games/safari';
import { shownView } from '@games/session/garden';
import { describeGarden, showsOdds, takesPicks } from '../garden/describe-garden';
import type { GardenOptions } from '../garden/options';
import { useGardenInputs, useOddsAsHint, type GardenInputs } from '../garden/use-garden-game';
import { describeHopShown, describeRefusal } from '../garden/wording';
import { bugBusterSection } from '../messages/sections/bug-buster';
import { guideSection } from '../messages/sections/guide';
import { safariSection } from '../messages/sections/safari';
import { safariCoachSection } from '../messages/sections/safari-coach';
import { safariResultSection } from '../messages/sections/safari-result';
import type { Texts } from '../messages/table';
import { buttonGetter, describeGame } from '../primitives/describe-game';
import { useGame } from '../primitives/game-store';
import type { Optional } from '../primitives/options';
import { useSession } from '../primitives/use-session';
import { drawEnding } from './draw-ending';
import type { SafariGame } from './game';
import { stageOf } from './stage';
import { describeTrial, remarkOn, trialOf } from './trial';
import { describeEnding, describeProgress, type Messages } from './wording';

export type SafariOptions = Optional<
  Omit<GardenOptions<View, Move>, 'onExit'> & {
    /**
     * Changes to the default rules. A change in its values starts a new game. Impossible rules
     * throw.
     * @default five bugs in a garden of 5 by 5
     */
    rules?: Partial<Rules>;
    /**
     * Whether the `coach` starts switched on. The player's own choice comes first, and is saved
     * with the game.
     * @default true
     */
    defaultCoaching?: boolean;
  }
>;

const messagesIn = (texts: Texts): Messages => ({
  ...texts(bugBusterSection),
  ...texts(guideSection),
  ...texts(safariSection),
  ...texts(safariResultSection),
  ...texts(safariCoachSection),
});

function describeSafari(
  state: State<View, Move, SafariBoard>,
  inputs: GardenInputs<Move, Messages> & { defaultCoaching: boolean },
  store: SafariGame['store'],
): SafariGame {
  const { board } = state;
  const { actions } = store;
  const { messages } = inputs.wording;
  const view = shownView(board, state.source.view);
  const encounter = encounterInView(board, view);
  const coaching = inputs.coach && (board.coached ?? inputs.defaultCoaching);
  const standings = suspects(view);
  const inQuestion = coaching && !encounter && view.status === 'playing' ? standings : [];
  const tried = inQuestion.find(({ species }) => species === board.tried);
  const trial = tried && trialOf(tried, view);
  const stage = stageOf(view, encounter);
  const hopShown = view.status === 'playing' && describeHopShown(board, stage, messages);
  const common = describeGame({
    store,
    state,
    view,
    messages,
    offers: inputs,
    progress:
      hopShown ||
      (trial
        ? describeTrial(trial, messages)
        : describeProgress(view, encounter, messages) + remarkOn(inQuestion, messages)),
    draw: (message) => drawEnding(message, describeEnding(view, encounter, messages)),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const garden = describeGarden({
    common,
    board,
    actions,
    images: inputs.images,
    stage,
    odds: showsOdds(common, board) && !encounter ? odds(view) : undefined,
    root: { ...inputs.focus.rootProps, 'aria-label': messages.safariName, 'data-game': 'safari' },
  });

  return {
    ...common,
    ...inputs.actions,
    ...garden,
    store,
    encounter,
    showBug: actions.showBug,
    crossOff: actions.crossOff,
    coaching,
    toggleCoaching: () => actions.setCoached(!store.getState().coaching),
    trial,
    trySpecies: actions.trySpecies,
    suspects: standings,
    crossedOff: view.rules.species.filter((species) => board.notes[species]),
    getWatchProps: (props) =>
      buttonGetter(actions.watch)({
        'aria-disabled': (!encounter && !takesPicks(common)) || undefined,
        children: encounter ? messages.nextBug : messages.watch(view.rules.watchCost),
        ...props,
      }),
  };
}

/**
 * All of the safari's behaviour, with no markup or styles.
 * @example
 * const game = useSafari();
 * const watch = <button {...game.getWatchProps()} />;
 */
export function useSafari(options: SafariOptions = {}): SafariGame {
  const { seed, defaultCoaching = true } = options;
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const played = useSession<View, Move, SafariBoard, SafariSession>(
    {
      create: createSafariSession,
      local: () => localSafari(rules, seed),
      origin: [rules, seed],
      host: {
        blankView: blankView(rules),
        movesOf: ({ history }) => history.map(({ move }) => move),
      },
    },
    options,
  );
  const inputs = useGardenInputs(played, options, messagesIn);
  const game = useGame(played, { ...inputs, defaultCoaching }, describeSafari);
  useOddsAsHint(game, played.state);
  return game;
}
