import { controlledSource, listen } from '@games/session';
import type { AnyView, Host, Session, Setup, Source, State } from '@games/session';
import { useContext, useEffect, useReducer, useState } from 'react';
import { createFocusKeeper, type FocusKeeper } from './focus-keeper';
import { createHostLink, isControlled, isReadOnly, warn, type HostOptions } from './host-link';
import { InPage } from './in-page';
import { useEffectBeforePaint, useKeyed, useStore } from './use-store';

type Recipe<View, Move, Made> = {
  create: (setup: Setup<View, Move>, latestOptions: () => object) => Made;
  /** The component's own game, unless it is always a host's, and the values that it begins from. A change in them starts another. */
  local?: () => Source<View, Move>;
  origin?: unknown;
  /** How to read a host's views, in a game that has a controlled mode. */
  host?: Omit<Host<View, Move>, 'handlers'>;
};

export type Played<View, Move, Board, Extra> = {
  session: Session<View, Move, Board> & Extra;
  /** The session's state, and the same with the host's latest view, of which it may not have been told. */
  stored: State<View, Move, Board>;
  state: State<View, Move, Board>;
  /** Changes with what the host shows. */
  shownKey?: string;
  focus: FocusKeeper;
};

/** Makes a session for the options, and passes on the host's views and callbacks. */
export function useSession<View extends AnyView, Move, Board, Extra>(
  recipe: Recipe<View, Move, Session<View, Move, Board> & Extra>,
  options: HostOptions<View, Move>,
): Played<View, Move, Board, Extra> {
  const { view = null, gameId, hintsUsed, storageKey } = options;
  const [link] = useState(() => createHostLink(options));
  const [focus] = useState(createFocusKeeper);
  const host = recipe.host && isControlled(options) && { ...recipe.host, handlers: link.options };
  const shown = { view, gameId, hintsUsed };
  // Queued behind whatever the host set before it refused, so it marks when that has rendered.
  const [refusals, countRefusal] = useReducer((count: number) => count + 1, 0);

  const hasStorage = !!options.storage;
  const session = useKeyed(JSON.stringify([host ? 'host' : recipe.origin, storageKey]), () =>
    recipe.create(
      {
        source: host ? controlledSource(host, shown) : (recipe.local?.() as Source<View, Move>),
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
  // The root stays subscribed, since callbacks go out and focus is kept after its renders.
  const stored = useStore(session);
  const state = host ? session.previewHost(stored, host, shown) : stored;

  useEffectBeforePaint(() => {
    link.setOptions(options);
    if (host && state !== stored) session.showHost(host, shown);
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

  useEffect(() => {
    focus.keep();
    link.deliver();
  });

  const lacksKey = hasStorage && !storageKey;
  useEffect(() => {
    if (lacksKey) warn('storage is ignored without a storageKey, and nothing is saved.');
  }, [lacksKey]);

  return { session, stored, state, focus, shownKey: host ? JSON.stringify(shown) : undefined };
}
