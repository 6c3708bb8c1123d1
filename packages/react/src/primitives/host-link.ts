import { callHost, HANDLER_NAMES, type HostHandlers, type News } from '@games/session';
import type { SessionOptions } from './options';

export type HostOptions<View, Move> = Omit<SessionOptions<View, Move, never, never>, 'actionsRef'> &
  HostHandlers<Move>;

/** Joins a session, which lasts, to the host's options, which are new at each render. */
type HostLink<View, Move> = {
  options: () => HostOptions<View, Move>;
  setOptions: (options: HostOptions<View, Move>) => void;
  /** News waits for the render that shows it, so that a callback sees the same game as the player. */
  onNews: (news: News<View, Move>) => void;
  /** The session's state has changed. */
  onChange: () => void;
  deliver: () => void;
  /** With no render to come, news goes out at once. */
  setMounted: (mounted: boolean) => void;
};

/** React stops a page after 50 renders that each cause the next, and one move may take three. */
const LONGEST_CHAIN = 8;

export function warn(message: string): void {
  if (process.env.NODE_ENV !== 'production') console.warn(`@games/react: ${message}`);
}

/** The host owns the game, even if its view has yet to come. */
export function isControlled({ view, onPlay }: { view?: unknown; onPlay?: unknown }): boolean {
  return view !== undefined || !!onPlay;
}

export function isReadOnly<View, Move>(options: HostOptions<View, Move>): boolean {
  return !!options.readOnly || (isControlled(options) && !options.onPlay);
}

function pass<View, Move>(news: News<View, Move>, options: HostOptions<View, Move>): void {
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
      if (news.command === 'end')
        return warn(
          'end() does nothing in controlled mode. Call end from @games/core on your game.',
        );
      return warn(`${news.command}() needs ${HANDLER_NAMES[news.command]} in controlled mode.`);
    case 'key-derived':
      return warn(`storageKey holds another deal, so this one is kept under "${news.key}".`);
  }
}

export function createHostLink<View, Move>(first: HostOptions<View, Move>): HostLink<View, Move> {
  let options = first;
  let mounted = true;
  const waiting: News<View, Move>[] = [];
  let phase: 'ready' | 'delivering' | 'resting' = 'ready';
  let changes = 0;
  /** How many deliveries in a row have led a callback to act on the game. */
  let chain = 0;

  function passAll(): void {
    for (const news of waiting.splice(0)) callHost(() => pass(news, options));
  }

  function deliver(): void {
    if (phase !== 'ready' || !waiting.length) return;
    const before = changes;
    phase = 'delivering';
    passAll();
    chain = changes === before ? 0 : chain + 1;
    phase = chain < LONGEST_CHAIN ? 'ready' : 'resting';
    if (phase === 'resting') setTimeout(goOn);
    else if (!mounted) deliver();
  }

  /** A chain that never ends must not outlive its game, so it goes on only while the game is shown. */
  function goOn(): void {
    if (!mounted) passAll();
    phase = 'ready';
    chain = 0;
    if (mounted) deliver();
  }

  return {
    options: () => options,
    setOptions: (latest) => void (options = latest),
    onChange: () => void changes++,
    deliver,
    onNews(news) {
      if (!['move', 'refuse', 'hint', 'finish'].includes(news.type))
        return callHost(() => pass(news, options));
      changes++;
      waiting.push(news);
      if (!mounted) deliver();
    },
    setMounted(now) {
      mounted = now;
      if (!now) deliver();
    },
  };
}
