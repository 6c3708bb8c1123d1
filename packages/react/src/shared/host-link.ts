import { HANDLER_NAMES, type HostHandlers, type News } from '@games/session';
import type { SessionOptions } from './options';

export type HostOptions<View, Move> = Omit<SessionOptions<View, Move, never, never>, 'actionsRef'> &
  HostHandlers<Move>;

/** Joins a session, which lasts, to the host's options, which are new at each render. */
export type HostLink<View, Move> = {
  options: () => HostOptions<View, Move>;
  setOptions: (options: HostOptions<View, Move>) => void;
  /** News waits for the render that shows it, so that a callback sees the same game as the player. */
  onNews: (news: News<View, Move>) => void;
  deliver: () => void;
  /** With no render to come, news goes out at once. */
  setMounted: (mounted: boolean) => void;
};

export function warn(message: string): void {
  if (process.env.NODE_ENV !== 'production') console.warn(`@games/react: ${message}`);
}

export function isReadOnly<View, Move>({
  readOnly,
  view,
  onPlay,
}: HostOptions<View, Move>): boolean {
  return !!readOnly || (view !== undefined && !onPlay);
}

export function createHostLink<View, Move>(first: HostOptions<View, Move>): HostLink<View, Move> {
  let options = first;
  let mounted = true;
  const waiting: News<View, Move>[] = [];

  function pass(news: News<View, Move>): void {
    switch (news.type) {
      case 'move':
        return options.onMove?.({ move: news.move, turn: news.turn, view: news.view });
      case 'refuse':
        // Each game's options name the codes that its session can give.
        return options.onRefuse?.({ error: news.error as never });
      case 'hint':
        return options.onHint?.({ turn: news.turn });
      case 'finish':
        return options.onFinish?.({ view: news.view, hintsUsed: news.hintsUsed, help: news.help });
      case 'exit':
        return options.onExit?.();
      case 'not-offered':
        return warn(`${news.command}() needs ${HANDLER_NAMES[news.command]} in controlled mode.`);
    }
  }

  const deliver = (): void => waiting.splice(0).forEach(pass);

  return {
    options: () => options,
    setOptions: (latest) => void (options = latest),
    deliver,
    onNews(news) {
      if (mounted && news.type !== 'exit' && news.type !== 'not-offered') waiting.push(news);
      else pass(news);
    },
    setMounted(now) {
      mounted = now;
      if (!now) deliver();
    },
  };
}
