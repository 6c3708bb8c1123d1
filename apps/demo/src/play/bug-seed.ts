import * as bugBuster from '@games/core/bug-buster';
import * as safari from '@games/core/safari';
import { dequal } from 'dequal/lite';

type View = bugBuster.View | safari.View;

function savedSeed(view: View, save = ''): string | undefined {
  const game = 'bugs' in view ? safari.restore(save) : bugBuster.restore(save);
  return game.ok ? game.value.seed : undefined;
}

/** Whether the view's moves, played on this seed, meet the same hops. */
function deals(seed: string, view: View): boolean {
  if ('bugs' in view) {
    const game = view.history.reduce(
      (last, { move }) => {
        const next = safari.play(last, move);
        return next.ok ? next.value : last;
      },
      safari.createGame({ rules: view.rules, seed }),
    );
    const { history, hops } = safari.toView(game);
    return dequal([history, hops], [view.history, view.hops]);
  }
  const game = view.history.reduce(
    (last, { pick }) => {
      const next = bugBuster.play(last, pick);
      return next.ok ? next.value : last;
    },
    bugBuster.createGame({ rules: view.rules, seed }),
  );
  return dequal(bugBuster.toView(game).history, view.history);
}

/**
 * The seed of a game of bugs, which its view keeps secret. It is in the stored game. Where storage
 * is blocked or full, the address's seed is used if it deals this game.
 */
export function seedOf(view: View, save?: string, asked?: string): string | undefined {
  return [savedSeed(view, save), asked].find((seed) => seed !== undefined && deals(seed, view));
}
