import { createGame, play, presets, rematch, restore, save, toView } from '@games/core/mastermind';
import type { Code, Game, View } from '@games/core/mastermind';
import { resolveRules } from '../session/options';
import { useSource, type Source } from '../session/use-source';
import type { MastermindOptions } from './options';

const loadTrickster = (): Promise<typeof play> =>
  import('../coach/client').then((client) => client.playTrickster);

export function useMastermindSource(options: MastermindOptions): Source<View, Code> {
  const { secret, trickster } = options;
  const { rules } = createGame({ rules: resolveRules(presets, options.rules), seed: '' });
  const deal = (seed: string, last?: Game): Game =>
    last ? rematch(last, seed) : createGame(secret ? { rules, secret } : { rules, seed });
  return useSource(
    { deal, play, toView, save, restore, loadPlay: trickster ? loadTrickster : undefined },
    JSON.stringify(trickster ? ['trickster', rules, options.seed] : [rules, options.seed, secret]),
    {
      ...options,
      seed: options.seed ?? secret?.join(''),
    },
  );
}
