import type { Result } from '@games/core';
import { parseSymbols, rulesOrThrow } from '@games/core/internal';
import {
  parseRules,
  presets,
  type Code,
  type Game,
  type Rules,
  type View,
} from '@games/core/mastermind';
import type { State } from '@games/session';
import {
  blankView,
  createMastermindSession,
  localMastermind,
  originOf,
  shapeOf,
} from '@games/session/mastermind';
import type { Board, MastermindSession } from '@games/session/mastermind';
import { resolveRules } from '../shared/options';
import { useSession } from '../shared/use-session';
import type { MastermindOptions } from './options';
import { typedNames } from './terms';

async function playTrickster(game: Game, guess: Code): Promise<Result<Game>> {
  const client = await import('./coach/client');
  return client.playTrickster(game, guess);
}

export function secretOf(
  { secret, symbols }: Pick<MastermindOptions, 'secret' | 'symbols'>,
  rules: Rules,
): Code | undefined {
  if (typeof secret !== 'string') return secret;
  const read = parseSymbols(secret, shapeOf(rules, typedNames(symbols)).spelling);
  if (read.ok) return read.value;
  const stray = 'character' in read.error ? `, and "${read.error.character}" is not one` : '';
  throw new RangeError(`secret must be written in this game's symbols${stray}.`);
}

export function useMastermindSession(options: MastermindOptions): {
  session: MastermindSession;
  state: State<View, Code, Board>;
} {
  const rules = rulesOrThrow(parseRules(resolveRules(presets, options.rules)));
  const deal = {
    rules,
    seed: options.seed,
    secret: secretOf(options, rules),
    trickster: options.trickster ? playTrickster : undefined,
  };
  return useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createMastermindSession(setup, () => typedNames((latest() as MastermindOptions).symbols)),
      local: () => localMastermind(deal),
      origin: originOf(deal),
      blankView: blankView(rules),
      movesOf: ({ history }) => history.map(({ guess }) => guess),
    },
    options,
  );
}
