import { createGame, play, presets, restore, save, toView } from '@games/core/bug-buster';
import type { Cell, Game, View } from '@games/core/bug-buster';
import { resolveRules } from '../session/options';
import { useSource, type Source } from '../session/use-source';
import type { BugBusterOptions } from './options';

function toVisibleView(game: Game, dealt: boolean): View {
  return toView(dealt ? game : { rules: game.rules, hops: [], picks: [] });
}

export function useBugBusterSource(options: BugBusterOptions): Source<View, Cell> {
  const { rules } = createGame({ rules: resolveRules(presets, options.rules), seed: '' });
  const deal = (seed: string): Game => createGame({ rules, seed });
  return useSource(
    { deal, play, toView: toVisibleView, save, restore },
    JSON.stringify([rules, options.seed]),
    options,
  );
}
