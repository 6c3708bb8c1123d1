import { controlledSource, listen } from '@games/session';
import type { AnyView, Host, Session, Setup, Source, State } from '@games/session';
import { useContext, useEffect, useReducer, useState } from 'react';
import { createHostLink, isControlled, isReadOnly, warn, type HostOptions } from './host-link';
import { InPage } from './in-page';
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
  const { view = null, gameId, hintsUsed, storageKey } = options;
  const [link] = useState(() => createHostLink(options));
  const host = { ...recipe, handlers: link.options };
  const shown = isControlled(options) ? { view, gameId, hintsUsed } : undefined;
  // Queued behind whatever the host set before it refused, so it marks when that has rendered.
  const [refusals, countRefusal] = useReducer((count: number) => count + 1, 0);

  const hasStorage = !!options.storage;
  const key = JSON.stringify([shown ? 'host' : recipe.origin, storageKey]);
  const session = useKeyed(key, () =>
    recipe.create(
      {
        source: shown ? controlledSource(host, shown) : recipe.local(),
        storageKey,
        storage: () => link.options().storage,
        mustLoad: hasStorage,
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

  const isInPage = useContext(InPage);
  useEffectBeforePaint(() => session.subscribe(link.onChange), [session, link]);
  useEffectBeforePaint(() => {
    if (!isInPage) return;
    link.setMounted(true);
    const close = session.open();
    const stopListening = listen({ pagehide: link.deliver });
    return () => {
      stopListening();
      close();
      link.setMounted(false);
    };
  }, [session, link, isInPage]);

  useEffectBeforePaint(() => session.followStorage(), [session, hasStorage]);
  useEffectBeforePaint(() => session.acknowledgeViews(), [session, refusals]);

  useEffect(() => link.deliver());

  const lacksKey = hasStorage && !storageKey;
  useEffect(() => {
    if (lacksKey) warn('storage is ignored without a storageKey, and nothing is saved.');
  }, [lacksKey]);

  return { session, state };
}
