import { createGame, end, giveUp, play, restore, save, toView } from '@games/core/bug-buster';
import type { Cell, Rules, View } from '@games/core/bug-buster';
import type { Source } from '../../engine/sources/source';
import { localGarden } from '../../garden/local-garden';

export function blankView(rules: Rules): View {
  return toView({ rules, hops: [], picks: [] });
}

export function localBugBuster(rules: Rules, seed?: string): Source<View, Cell> {
  return localGarden(
    { createGame, blankView, play, end, giveUp, toView, save, restore },
    rules,
    seed,
  );
}
