import type { Result } from '@games/core';
import { MAX_SEED_LENGTH, ok, randomSeed } from '@games/core/internal';
import {
  isOver,
  nextTurn,
  type Answer,
  type AnyView,
  type Command,
  type Report,
  type Source,
  type StoredGame,
} from './source';

/** One game's rules, bound to the options that it was started with. */
export type LocalGame<Game, View, Move, Dealt = Game> = {
  /** The values that the first game begins from. A stored game resumes only under the same. */
  origin: unknown;
  /** Fixes every deal. Without it each is random. */
  seed?: string;
  /** The first game, or with `last` the one after it. */
  deal: (seed: string, last?: Game) => Dealt;
  /** The same deal, before its first move. */
  rewind: (game: Game) => Game;
  play: (game: Game, move: Move) => Result<Game> | Promise<Result<Game>>;
  giveUp?: (game: Game) => Result<Game>;
  undo?: (game: Game) => Result<Game>;
  toView: (game: Game) => View;
  /** What shows before the deal. It must hold nothing that a seed decides. */
  blankView: View;
  save: (game: Game) => string;
  restore: (text: string) => Result<Game>;
};

type Place<Game> = { game: Game; round: number; retries?: number };

function seedFor(round: number, seed: string | undefined): string {
  if (seed === undefined) return randomSeed();
  return round === 0 ? seed : `${round}#${seed}`.slice(0, MAX_SEED_LENGTH);
}

/** A deal that is slow, or can fail. */
type Later<Game> = Promise<Result<Game>>;

function dealRound<Game, View extends AnyView, Move>(
  rules: LocalGame<Game, View, Move, Game | Later<Game>>,
  round: number,
  last?: Game,
): Answer<View, Move> | Promise<Answer<View, Move>> {
  const dealt = (game: Game): Answer<View, Move> =>
    ok({ type: 'dealt', source: sourceAt(rules, { game, round }) });
  const deal = rules.deal(seedFor(round, rules.seed), last);
  return deal instanceof Promise
    ? deal.then((result) => (result.ok ? dealt(result.value) : result))
    : dealt(deal);
}

function sourceAt<Game, View extends AnyView, Move>(
  rules: LocalGame<Game, View, Move, Game | Later<Game>>,
  place: Place<Game>,
): Source<View, Move> {
  const { game, round, retries } = place;
  const view = rules.toView(game);
  const after = (next: Game): Source<View, Move> => sourceAt(rules, { ...place, game: next });

  function changed(
    type: 'undone' | 'ended',
    result?: Result<Game>,
  ): Answer<View, Move> | undefined {
    return result?.ok ? ok({ type, source: after(result.value) }) : result;
  }

  function play(move: Move): Answer<View, Move> | Promise<Answer<View, Move>> {
    const moves = [{ move, turn: nextTurn(view) }];
    const moved = (result: Result<Game>): Answer<View, Move> =>
      result.ok ? ok({ type: 'moved', moves, source: after(result.value) }) : result;
    const result = rules.play(game, move);
    return 'then' in result ? result.then(moved) : moved(result);
  }

  function run(command: Command<Move>): ReturnType<Source<View, Move>['run']> {
    switch (command.name) {
      case 'play':
        return play(command.move);
      case 'giveUp':
        return changed('ended', rules.giveUp?.(game));
      case 'undo':
        return changed('undone', rules.undo?.(game));
      case 'retry':
        return ok({
          type: 'dealt',
          source: sourceAt(rules, { game: rules.rewind(game), round, retries: (retries ?? 0) + 1 }),
        });
      case 'restart':
        return dealRound(rules, round + 1, game);
    }
  }

  function restore(stored: StoredGame): Report<View, Move> {
    const restored = rules.restore(stored.save);
    const source = sourceAt(rules, {
      game: restored.ok ? restored.value : game,
      round: stored.round,
      retries: stored.retries,
    });
    const reopened = isOver(view) && !isOver(source.view);
    return {
      type: 'restored',
      source,
      sameGame: stored.round === round && stored.retries === retries && !reopened,
    };
  }

  return {
    view,
    run,
    storing: {
      game: { origin: JSON.stringify(rules.origin), round, retries, save: rules.save(game) },
      canRead: (save) => rules.restore(save).ok,
      restore,
    },
  };
}

/** The component's own game. */
export function localSource<Game, View extends AnyView, Move>(
  rules: LocalGame<Game, View, Move>,
): Source<View, Move> {
  const first = (): Source<View, Move> =>
    sourceAt(rules, { game: rules.deal(seedFor(0, rules.seed)), round: 0 });
  if (rules.seed !== undefined) return first();
  return {
    view: rules.blankView,
    run: () => undefined,
    deal: () => ({ type: 'dealt', source: first() }),
  };
}

/** The same, for a game that takes a while to deal. It waits until it is told to restart. */
export function slowLocalSource<Game, View extends AnyView, Move>(
  rules: LocalGame<Game, View, Move, Later<Game>>,
): Source<View, Move> {
  return {
    view: rules.blankView,
    waiting: true,
    run: ({ name }) => (name === 'restart' || name === 'retry' ? dealRound(rules, 0) : undefined),
  };
}
