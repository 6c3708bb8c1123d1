import type { Result } from '@games/core';
import { rulesOrThrow } from '@games/core/internal';
import { parseRules, presets, type Code, type Game, type View } from '@games/core/mastermind';
import type { State } from '@games/session';
import {
  blankView,
  createMastermindSession,
  localMastermind,
  originOf,
} from '@games/session/mastermind';
import type { Board, MastermindSession } from '@games/session/mastermind';
import { resolveRules } from '../shared/options';
import { useSession } from '../shared/use-session';
import type { MastermindOptions } from './options';

async function playTrickster(game: Game, guess: Code): Promise<Result<Game>> {
  const client = await import('./coach/client');
  return client.playTrickster(game, guess);
}

export function useMastermindSession(options: MastermindOptions): {
  session: MastermindSession;
  state: State<View, Code, Board>;
} {
  const rules = rulesOrThrow(parseRules(resolveRules(presets, options.rules)));
  const deal = {
    rules,
    seed: options.seed,
    secret: options.secret,
    trickster: options.trickster ? playTrickster : undefined,
  };
  return useSession<View, Code, Board, MastermindSession>(
    {
      create: createMastermindSession,
      local: () => localMastermind(deal),
      origin: originOf(deal),
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ guess }) => guess),
    },
    options,
  );
}
