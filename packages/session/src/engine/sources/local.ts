import type { Result } from '@games/core';
import { MAX_SEED_LENGTH, movesIn, ok, randomSeed, shortHash } from '@games/core/internal';
import type { Standing, StoredGame } from '@games/core/internal';
import {
  isOver,
  nextTurn,
  type Answer,
  type AnyView,
  type Command,
  type Source,
  type Storing,
} from './source';

/** One game's rules, bound to the options that it was started with. */
export type LocalGame<Game, View, Move, Dealt = Game> = {
  /** The values that the first game begins from. A stored game resumes only under the same. */
  origin: unknown;
  /** Fixes every deal. Without it each is random. */
  seed?: string;
  /** Fixes the first deal alone, as a `secret` does. */
  firstSeed?: string;
  /** The first game, or with `last` the one after it. */
  deal: (seed: string, last?: Game) => Dealt;
  /** What tells one deal from another, where something does. */
  dealOf?: (game: Game) => string;
  /** The same deal, before its first move. */
  rewind: (game: Game) => Game;
  play: (game: Game, move: Move) => Result<Game> | Promise<Result<Game>>;
  giveUp?: (game: Game) => Result<Game>;
  end?: (game: Game, reason: string) => Result<Game>;
  undo?: (game: Game) => Result<Game>;
  toView: (game: Game) => View;
  /** What shows before the deal. It must hold nothing that a seed decides. */
  blankView: View;
  save: (game: Game) => string;
  restore: (text: string) => Result<Game>;
};

type Place<Game> = { game: Game; line: string; round: number; retries?: number };

function seedFor(round: number, seed: string | undefined): string {
  if (seed === undefined) return randomSeed();
  return round === 0 ? seed : `${round}#${seed}`.slice(0, MAX_SEED_LENGTH);
}

/** A deal that is slow, or can fail. */
type Later<Game> = Promise<Result<Game>>;

type AnyDeal<Game, View, Move> = LocalGame<Game, View, Move, Game | Later<Game>> &
  Pick<Source<View, Move>, 'fromStart'>;

function newLine({ seed, firstSeed }: { seed?: string; firstSeed?: string }): string {
  return shortHash(seed ?? firstSeed ?? randomSeed());
}

/** The first game, or the one after `last`. */
function dealRound<Game, View extends AnyView, Move>(
  rules: AnyDeal<Game, View, Move>,
  last?: Place<Game>,
): Answer<View, Move> | Promise<Answer<View, Move>> {
  const round = last ? last.round + 1 : 0;
  const line = last?.line ?? newLine(rules);
  const dealt = (game: Game): Answer<View, Move> =>
    ok({ type: 'dealt', source: sourceAt(rules, { game, line, round }) });
  const deal = rules.deal(seedFor(round, rules.seed), last?.game);
  return deal instanceof Promise
    ? deal.then((result) => (result.ok ? dealt(result.value) : result))
    : dealt(deal);
}

/** With no `place` there is no deal yet, and a stored game can take its place. */
function storingFor<Game, View extends AnyView, Move>(
  rules: AnyDeal<Game, View, Move>,
  place?: Place<Game>,
): Storing<View, Move> {
  const origin = JSON.stringify(rules.origin);

  function standingOf(game: Game): Standing {
    const view = rules.toView(game);
    return { status: view.status, moves: movesIn(view), deal: rules.dealOf?.(game) };
  }

  function restore(stored: StoredGame): ReturnType<Storing<View, Move>['restore']> {
    const { save, line, round, retries } = stored;
    const { value: game } = rules.restore(save) as { value: Game };
    const source = sourceAt(rules, { game, line: line ?? newLine(rules), round, retries });
    const sameGame =
      place?.round === round &&
      place.retries === retries &&
      rules.dealOf?.(place.game) === rules.dealOf?.(game) &&
      (isOver(source.view) || !isOver(rules.toView(place.game)));
    return { type: 'restored', source, sameGame };
  }

  return {
    origin,
    restore,
    game: place && {
      origin,
      line: place.line,
      round: place.round,
      retries: place.retries,
      save: rules.save(place.game),
    },
    inspect(save) {
      const restored = rules.restore(save);
      return restored.ok ? standingOf(restored.value) : undefined;
    },
  };
}

function sourceAt<Game, View extends AnyView, Move>(
  rules: AnyDeal<Game, View, Move>,
  place: Place<Game>,
): Source<View, Move> {
  const { game, retries = 0 } = place;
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
      case 'end':
        return changed('ended', rules.end?.(game, command.reason));
      case 'undo':
        return changed('undone', rules.undo?.(game));
      case 'retry':
        return ok({
          type: 'dealt',
          source: sourceAt(rules, { ...place, game: rules.rewind(game), retries: retries + 1 }),
        });
      case 'restart':
        return dealRound(rules, place);
    }
  }

  const { fromStart } = rules;
  return { view, run, fromStart, isLocal: true, storing: storingFor(rules, place) };
}

/** The component's own game. */
export function localSource<Game, View extends AnyView, Move>(
  game: LocalGame<Game, View, Move>,
): Source<View, Move> {
  const fromStart = (): Source<View, Move> => localSource(game);
  const rules = { ...game, fromStart };
  const seed = rules.seed ?? rules.firstSeed;
  const first = (): Source<View, Move> =>
    sourceAt(rules, { game: rules.deal(seedFor(0, seed)), line: newLine(rules), round: 0 });
  if (seed !== undefined) return first();
  return {
    view: rules.blankView,
    isLocal: true,
    storing: storingFor(rules),
    fromStart,
    run: () => undefined,
    deal: () => ({ type: 'dealt', source: first() }),
  };
}

/** The same, for a game that takes a while to deal. The session deals it by restarting. */
export function slowLocalSource<Game, View extends AnyView, Move>(
  game: LocalGame<Game, View, Move, Later<Game>>,
): Source<View, Move> {
  const fromStart = (): Source<View, Move> => slowLocalSource(game);
  const rules = { ...game, fromStart };
  return {
    view: rules.blankView,
    waiting: true,
    isLocal: true,
    storing: storingFor(rules),
    fromStart,
    run: ({ name }) => (name === 'restart' ? dealRound(rules) : undefined),
  };
}
