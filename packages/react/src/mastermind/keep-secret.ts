// A word lock is played again with the same word, so a loss must not show it.
import type { View } from '@games/core/mastermind';
import { puzzleSection } from '../messages/sections/puzzle';
import type { MastermindGame, MastermindStore } from '../peg-board/game';
import { buttonGetter } from '../primitives/describe-game';

export function withoutSecret<Shown extends View>(view: Shown): Shown {
  return view.status === 'lost' ? { ...view, secret: undefined } : view;
}

/** The review and the walkthrough would both lead to the word. */
function describeLoss(game: MastermindGame): Partial<MastermindGame> {
  const view = withoutSecret(game.view);
  const tells = game.message.includes(game.spell(game.view.secret ?? []));
  const message = game.store.wording.progress(view);
  // Without the coach there is no review, but a walkthrough is offered regardless.
  const { afterwards } = game.can;
  return {
    view,
    coach: false,
    can: { ...game.can, afterwards: afterwards === 'walkthrough' ? 'none' : afterwards },
    ...(tells && {
      message,
      getStatusProps: (props) => game.getStatusProps({ children: message, ...props }),
    }),
  };
}

function describe(game: MastermindGame, store: MastermindStore): MastermindGame {
  const { status } = game.view;
  if (status === 'playing') return game;
  const { lockAgain, anotherTry } = store.wording.texts(puzzleSection);
  return {
    ...game,
    ...(status === 'lost' && describeLoss(game)),
    messages: { ...game.messages, askAgain: status === 'won' ? lockAgain : anotherTry },
    restart: game.retry,
    getRestartProps: buttonGetter(store.actions.retry),
  };
}

/** Gives each state of a store's game as a word lock shows it. */
export function keepingSecret(open: MastermindStore): (game: MastermindGame) => MastermindGame {
  const games = new WeakMap<MastermindGame, MastermindGame>();
  function shown(game: MastermindGame): MastermindGame {
    if (!games.has(game)) games.set(game, { ...describe(game, store), store });
    return games.get(game) as MastermindGame;
  }
  const store: MastermindStore = {
    ...open,
    getState: () => shown(open.getState()),
    getOpeningState: () => shown(open.getOpeningState()),
    actions: { ...open.actions, restart: open.actions.retry },
  };
  return shown;
}
