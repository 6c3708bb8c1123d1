import type { GameError } from '@games/core';
import { fail, movesIn, ok } from '@games/core/internal';
import { dequal } from 'dequal/lite';
import {
  isOver,
  type Answer,
  type AnyView,
  type Command,
  type Report,
  type Source,
} from './source';

/** Nothing or `{ ok: true }` accepts. For a code of your own, the player is shown `message`. */
type HostAnswer =
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler need not return
  void | { ok: true; value?: unknown } | { ok: false; error: GameError & { message?: unknown } };

export type HostHandlers<Move> = {
  /** Controlled mode: plays a move, where `turn` counts from 1. Return a refusal, or reject to offer a retry. */
  onPlay?: (move: Move, context: { turn: number }) => HostAnswer | Promise<HostAnswer>;
  /** Controlled mode: ends the game as a loss. It answers as `onPlay` does. */
  onGiveUp?: () => unknown;
  /** Controlled mode: takes back the last guess. */
  onUndo?: () => unknown;
  /** Controlled mode: starts the same deal again. */
  onRetry?: () => unknown;
  /** Controlled mode: starts another game. Without it none is offered. */
  onRestart?: () => unknown;
};

/** What a host shows at one moment. */
export type Shown<View> = { view: View | null; gameId?: string | number; hintsUsed?: number };

export type Host<View, Move> = {
  /** Read at each command, since a host makes new functions at each render. */
  handlers: () => HostHandlers<Move>;
  blankView: View;
  movesOf: (view: View) => readonly Move[];
};

/** `known` is the last view of this game, which outlasts a spell of waiting. */
type HostSource<View, Move> = Source<View, Move> & { shown: Shown<View>; known?: View };

export const HANDLER_NAMES = {
  play: 'onPlay',
  giveUp: 'onGiveUp',
  undo: 'onUndo',
  retry: 'onRetry',
  restart: 'onRestart',
} as const;

function beginsWith({ history }: AnyView, start: AnyView): boolean {
  return dequal(history.slice(0, start.history.length), start.history);
}

function isNewGame(before: AnyView, after: AnyView, hasId: boolean, dealAsked: boolean): boolean {
  if (!dequal(before.rules, after.rules)) return true;
  const goesOn = beginsWith(after, before);
  const isBlank = movesIn(after) === 0 && !isOver(after);
  const wentBack = !goesOn || movesIn(after) < movesIn(before);
  if ((isOver(before) && isBlank) || (dealAsked && wentBack)) return true;
  if (hasId || goesOn) return false;
  // With no id to go by, a shorter history is an undo, unless several guesses went and none is left.
  return !beginsWith(before, after) || (isBlank && before.history.length > 1);
}

export function controlledSource<View extends AnyView, Move>(
  host: Host<View, Move>,
  shown: Shown<View>,
  known: View | undefined = shown.view ?? undefined,
): HostSource<View, Move> {
  const view = shown.view ?? host.blankView;

  function toAnswer({ name }: Command<Move>, given: unknown): Answer<View, Move> {
    const answer = given as { ok?: unknown; error?: GameError } | undefined;
    if (answer?.ok === false) return fail(answer.error ?? { code: 'failed' });
    // One unplayed game looks like the next, so no view would tell of this deal.
    const dealsUnseen =
      (name === 'restart' || name === 'retry') && movesIn(view) === 0 && !isOver(view);
    return ok(dealsUnseen ? { type: 'dealt', source } : undefined);
  }

  function run(command: Command<Move>): ReturnType<Source<View, Move>['run']> {
    const handlers = host.handlers();
    // A host that owns the game ends it with core's `end`.
    if (command.name === 'end' || !handlers[HANDLER_NAMES[command.name]]) return undefined;
    let given: PromiseLike<unknown> | undefined;
    try {
      given = (
        command.name === 'play'
          ? handlers.onPlay?.(command.move, { turn: movesIn(view) + 1 })
          : handlers[HANDLER_NAMES[command.name]]?.()
      ) as typeof given;
    } catch {
      return fail({ code: 'failed' });
    }
    if (typeof given?.then !== 'function') return toAnswer(command, given);
    return Promise.resolve(given).then((settled) => toAnswer(command, settled));
  }

  const origin = JSON.stringify(['host', shown.gameId]);
  const source: HostSource<View, Move> = {
    view,
    shown,
    known,
    run,
    fromStart: () => source,
    waiting: !shown.view,
    hintsUsed: shown.hintsUsed,
    storing:
      known && shown.gameId !== undefined
        ? {
            origin,
            game: { origin, round: 0, save: '' },
            inspect: () => ({ status: 'playing', moves: 0 }),
            restore: () => ({ type: 'restored', source, sameGame: true }),
          }
        : undefined,
  };
  return source;
}

/** A host only shows views. This works out, by comparing values, what happened between two of them. */
export function whatHappened<View extends AnyView, Move>(
  host: Host<View, Move>,
  current: Source<View, Move>,
  shown: Shown<View>,
  dealAsked: boolean,
): Report<View, Move> | undefined {
  const { shown: last, known: before } = current as HostSource<View, Move>;
  if (dequal(last, shown)) return undefined;
  const { view: after, gameId } = shown;
  const sameId = gameId === last.gameId;
  if (sameId && !after) return { type: 'revised', source: controlledSource(host, shown, before) };

  const source = controlledSource(host, shown);
  if (!sameId || !before || !after || isNewGame(before, after, gameId !== undefined, dealAsked)) {
    return { type: 'dealt', source };
  }
  const played = before.history.length;
  if (after.history.length < played) return { type: 'undone', source };
  if (after.history.length > played) {
    const added = host.movesOf(after).slice(played - after.history.length);
    const moves = added.map((move, index) => ({ move, turn: played + index + 1 }));
    return { type: 'moved', source, moves };
  }
  return { type: isOver(after) && !isOver(before) ? 'ended' : 'revised', source };
}
