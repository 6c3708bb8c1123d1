import { controlledSource } from '@games/session';
import type { AnyView, Host, Session, Setup, Source, State } from '@games/session';
import { useEffect, useReducer, useState } from 'react';
import { createHostLink, isReadOnly, warn, type HostOptions } from './host-link';
import { useEffectBeforePaint, useKeyed, useStore } from './use-store';

type Recipe<View, Move, Made> = Omit<Host<View, Move>, 'handlers'> & {
  create: (setup: Setup<View, Move>, latestOptions: () => object) => Made;
  /** The component's own game, and the values that it begins from. A change in them starts another. */
  local: () => Source<View, Move>;
  origin: unknown;
};

/** The one hook that subscribes: it makes a session for the options, and passes on the host's views and callbacks. */
export function useSession<View extends AnyView, Move, Board, Extra>(
  recipe: Recipe<View, Move, Session<View, Move, Board> & Extra>,
  options: HostOptions<View, Move>,
): { session: Session<View, Move, Board> & Extra; state: State<View, Move, Board> } {
  const { view, gameId, hintsUsed, storageKey } = options;
  const [link] = useState(() => createHostLink(options));
  const host = { ...recipe, handlers: link.options };
  const shown = view === undefined ? undefined : { view, gameId, hintsUsed };
  // Queued behind whatever the host set before it refused, so it marks when that has rendered.
  const [refusals, countRefusal] = useReducer((count: number) => count + 1, 0);

  const hasStorage = !!options.storage;
  const key = JSON.stringify([shown ? 'host' : recipe.origin, storageKey, hasStorage]);
  const session = useKeyed(key, () =>
    recipe.create(
      {
        source: shown ? controlledSource(host, shown) : recipe.local(),
        storageKey,
        storage: hasStorage ? () => link.options().storage : undefined,
        isReadOnly: () => isReadOnly(link.options()),
        onNews(news) {
          if (news.type === 'refuse') countRefusal();
          link.onNews(news);
        },
      },
      link.options,
    ),
  );
  const stored = useStore(session);
  // The host's new view shows in the render that brings it, before the session has been told.
  const state = shown ? session.previewHost(stored, host, shown) : stored;

  useEffectBeforePaint(() => {
    link.setOptions(options);
    if (shown && state !== stored) session.showHost(host, shown);
  });

  useEffectBeforePaint(() => {
    link.setMounted(true);
    const close = session.open();
    addEventListener('pagehide', link.deliver);
    return () => {
      removeEventListener('pagehide', link.deliver);
      close();
      link.setMounted(false);
    };
  }, [session, link]);

  useEffectBeforePaint(() => session.acknowledgeViews(), [session, refusals]);

  useEffect(() => link.deliver());

  const playsLocallyByMistake = !shown && !!options.onPlay;
  useEffect(() => {
    if (playsLocallyByMistake) {
      warn(
        'onPlay is ignored while view is undefined, and a local game is played. Pass view={null} while a game loads, or use onMove to follow a local game.',
      );
    }
  }, [playsLocallyByMistake]);
  const lacksKey = hasStorage && !storageKey;
  useEffect(() => {
    if (lacksKey) warn('storage is ignored without a storageKey, and nothing is saved.');
  }, [lacksKey]);

  return { session, state };
}
