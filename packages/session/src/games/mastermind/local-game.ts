import type { Result } from '@games/core';
import {
  createGame,
  end,
  giveUp,
  play,
  rematch,
  restore,
  save,
  toView,
  undo,
} from '@games/core/mastermind';
import type { Code, Game, Rules, View } from '@games/core/mastermind';
import { localSource } from '../../engine/sources/local';
import type { Source } from '../../engine/sources/source';

export type Deal = {
  rules: Rules;
  seed?: string;
  secret?: Code;
  /** Answers in place of a fixed password. */
  trickster?: (game: Game, guess: Code) => Promise<Result<Game>>;
};

export function blankView(rules: Rules): View {
  return { rules, status: 'playing', history: [], turnsLeft: rules.maxTurns };
}

export function originOf({ rules, seed, secret, trickster }: Deal): unknown {
  return trickster ? ['trickster', rules, seed] : [rules, seed, secret];
}

export function localMastermind(deal: Deal): Source<View, Code> {
  const { rules, secret } = deal;
  return localSource<Game, View, Code>({
    origin: originOf(deal),
    seed: deal.seed,
    firstSeed: secret?.join(''),
    deal: (seed, last) =>
      last ? rematch(last, seed) : createGame(secret ? { rules, secret } : { rules, seed }),
    dealOf: deal.trickster ? undefined : (game) => game.secret.join(),
    rewind: (game) => ({ rules, secret: game.secret, guesses: [] }),
    play: deal.trickster ?? play,
    blankView: blankView(rules),
    end,
    giveUp,
    undo,
    toView,
    save,
    restore,
  });
}
