import { rulesOrThrow } from '@games/core/internal';
import { odds, parseRules, suspects } from '@games/core/safari';
import type { Encounter, Move, Rules, Species, Suspect, View } from '@games/core/safari';
import type { Actions } from '@games/session';
import { shownView } from '@games/session/games/bug-buster';
import {
  blankView,
  createSafariSession,
  encounterInView,
  localSafari,
} from '@games/session/games/safari';
import type { SafariBoard, SafariSession } from '@games/session/games/safari';
import { useMemo } from 'react';
import { createGardenTexts } from '../messages/resolve-garden';
import { bugBusterSection } from '../messages/sections/bug-buster';
import { guideSection } from '../messages/sections/guide';
import { safariSection } from '../messages/sections/safari';
import { safariCoachSection } from '../messages/sections/safari-coach';
import { safariResultSection } from '../messages/sections/safari-result';
import { commonGame, type CommonGame } from '../primitives/game';
import { mergeProps, type PropGetter } from '../primitives/merge-props';
import type { SessionOptions } from '../primitives/options';
import type { ClassOf } from '../primitives/part';
import { spendsOnce } from '../primitives/spends-once';
import { useSession } from '../primitives/use-session';
import type { BugBusterError, BugBusterOptions } from '../bug-buster/options';
import type { Garden } from '../bug-buster/use-garden';
import { showsOdds, takesMoves, useGardenGame } from '../bug-buster/use-garden-game';
import { describeRefusal } from '../bug-buster/wording';
import { drawEnding } from './draw-ending';
import { stageOf } from './stage';
import { describeTrial, remarkOn, trialOf, type Trial } from './trial';
import { describeEnding, describeProgress, type Messages } from './wording';

export type SafariActions = Actions<Move>;

export type SafariOptions = Omit<
  SessionOptions<View, Move, BugBusterError, SafariActions>,
  'onExit'
> &
  Pick<BugBusterOptions, 'images' | 'messages'> & {
    /** Changes to the default rules. Changing it starts a new safari. */
    rules?: Partial<Rules>;
    /** Set to false to offer the `coach` switched off. The player's own choice comes first. */
    defaultCoaching?: boolean;
  };

export type SafariGame = CommonGame<View, Messages> &
  SafariActions &
  Garden & {
    /** The finished bug on show: just after a catch or an escape, and once the safari is over. */
    encounter?: Encounter;
    /** Shows one of `view.bugs`, or with no index the present bug. */
    showBug: (index?: number) => void;
    /** How each species stands with the present bug. Show more than `met` only while `coaching`. */
    suspects: readonly Suspect[];
    /** The species that the player has crossed off for this bug. */
    crossedOff: readonly Species[];
    /** Crosses a species off, or brings it back. */
    crossOff: (species: Species) => void;
    /** The species that is being tried on the board: where it would hop next, or the hop that rules it out. */
    trial?: Trial;
    /** While `coaching`, tries a species until the next move, or stops trying it. */
    trySpecies: (species: Species) => void;
    /** There is a `coach`, and it is switched on. */
    coaching: boolean;
    /** Switches the coach on or off. The choice is saved, and lasts into the next safari. */
    toggleCoaching: () => void;
    /** For the element around the whole game. */
    getRootProps: PropGetter<'div'>;
    /** For the button that watches another hop, and calls the next bug when one is done with. */
    getWatchProps: PropGetter<'button'>;
  };

/** What the pieces of the safari's layout can reach. */
export type SafariScene = { game: SafariGame; classOf: ClassOf };

/**
 * All of the safari's behaviour, with no markup or styles.
 * @example
 * const game = useSafari();
 * const watch = <button {...game.getWatchProps()} />;
 */
export function useSafari(options: SafariOptions = {}): SafariGame {
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const { session, state } = useSession<View, Move, SafariBoard, SafariSession>(
    {
      create: createSafariSession,
      local: () => localSafari(rules, options.seed),
      origin: [rules, options.seed],
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ move }) => move),
    },
    options,
  );
  const { board } = state;
  const view = shownView(board, state.source.view);
  const encounter = encounterInView(board, view);
  const texts = useMemo(() => createGardenTexts(options.messages), [options.messages]);
  const messages = {
    ...options.messages,
    ...texts(bugBusterSection),
    ...texts(guideSection),
    ...texts(safariSection),
    ...texts(safariResultSection),
    ...texts(safariCoachSection),
  };
  const coaching = !!options.coach && (board.coached ?? options.defaultCoaching ?? true);
  const standings = suspects(view);
  const inQuestion = coaching && !encounter && view.status === 'playing' ? standings : [];
  const tried = inQuestion.find(({ species }) => species === board.tried);
  const trial = tried && trialOf(tried, view);
  const game = commonGame({
    session,
    state,
    options,
    messages,
    texts,
    view,
    progress: trial
      ? describeTrial(trial, messages)
      : describeProgress(view, encounter, messages) + remarkOn(inQuestion, messages),
    draw: (message) => drawEnding(message, describeEnding(view, encounter, messages)),
    describeError: (error) => describeRefusal(error, messages) ?? messages.refused(error),
  });
  const gardenGame = useGardenGame({
    game,
    session,
    board,
    options,
    stage: stageOf(view, encounter),
    odds: showsOdds(game, board) && !encounter ? odds(view) : undefined,
    root: { 'aria-label': messages.safariName, 'data-game': 'safari' },
  });

  return {
    ...gardenGame,
    encounter,
    showBug: session.showBug,
    crossOff: session.crossOff,
    coaching,
    toggleCoaching: () => session.setCoached(!coaching),
    trial,
    trySpecies: session.trySpecies,
    suspects: standings,
    crossedOff: view.rules.species.filter((species) => board.notes[species]),
    getWatchProps: (props) =>
      mergeProps<'button'>(
        {
          type: 'button',
          'aria-disabled': (!encounter && !takesMoves(game)) || undefined,
          onClick: spendsOnce(session.watch),
          children: encounter ? messages.nextBug : messages.watch(view.rules.watchCost),
        },
        props,
      ),
  };
}
