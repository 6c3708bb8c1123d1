import { createGame, end, giveUp, play, restore, save, toView } from '@games/core/safari';
import type { Move, Rules, View } from '@games/core/safari';
import { localGarden } from '../../garden/local-garden';
import type { Source } from '../../engine/sources/source';

export function blankView(rules: Rules): View {
  return toView({ rules, chases: [] });
}

export function localSafari(rules: Rules, seed?: string): Source<View, Move> {
  return localGarden(
    { createGame, blankView, play, end, giveUp, toView, save, restore },
    rules,
    seed,
  );
}
