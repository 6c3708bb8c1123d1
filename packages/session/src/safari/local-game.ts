import { createGame, giveUp, play, restore, save, toView } from '@games/core/safari';
import type { Game, Move, Rules, View } from '@games/core/safari';
import { localSource } from '../sources/local';
import type { Source } from '../sources/source';

export function blankView(rules: Rules): View {
  return toView({ rules, chases: [] });
}

export function localSafari(rules: Rules, seed?: string): Source<View, Move> {
  return localSource<Game, View, Move>({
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
