import type { Result } from '@games/core';
import { rulesOrThrow, secretFrom } from '@games/core/internal';
import { parseRules, type Code, type Game, type Rules, type View } from '@games/core/mastermind';
import type { State } from '@games/session';
import {
  blankView,
  createMastermindSession,
  localMastermind,
  originOf,
} from '@games/session/games/mastermind';
import { shapeOf } from '@games/session/peg-board';
import type { Board, MastermindSession } from '@games/session/peg-board';
import { useSession } from '../primitives/use-session';
import { adviser, askSolver } from '../coach/ask';
import type { MastermindOptions } from './options';
import { typedNames } from '../peg-board/terms';

const playTrickster = (game: Game, guess: Code): Promise<Result<Game>> =>
  askSolver('playTrickster', { game, guess });

export function secretOf(
  { secret, symbols }: Pick<MastermindOptions, 'secret' | 'symbols'>,
  rules: Rules,
): Code | undefined {
  if (secret === undefined) return undefined;
  return secretFrom(secret, shapeOf(rules, typedNames(symbols)).spelling);
}

export function useMastermindSession(options: MastermindOptions): {
  session: MastermindSession;
  state: State<View, Code, Board>;
} {
  const rules = rulesOrThrow(parseRules(options.rules ?? {}));
  const deal = {
    rules,
    seed: options.seed,
    secret: secretOf(options, rules),
    trickster: options.trickster ? playTrickster : undefined,
  };
  return useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createMastermindSession(setup, {
          names: () => typedNames((latest() as MastermindOptions).symbols),
          adviser,
        }),
      local: () => localMastermind(deal),
      origin: originOf(deal),
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ guess }) => guess),
    },
    options,
  );
}
