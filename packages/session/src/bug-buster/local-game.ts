import { createGame, giveUp, play, restore, save, toView } from '@games/core/bug-buster';
import type { Cell, Game, Rules, View } from '@games/core/bug-buster';
import { localSource } from '../sources/local';
import type { Source } from '../sources/source';

export function blankView(rules: Rules): View {
  return toView({ rules, hops: [], picks: [] });
}

export function localBugBuster(rules: Rules, seed?: string): Source<View, Cell> {
  return localSource<Game, View, Cell>({
    origin: [rules, seed],
    seed,
    deal: (next) => createGame({ rules, seed: next }),
    dealOf: (game) => game.seed,
    rewind: (game) => createGame({ rules, seed: game.seed }),
    blankView: blankView(rules),
    play,
    giveUp,
    toView,
    save,
    restore,
  });
}
