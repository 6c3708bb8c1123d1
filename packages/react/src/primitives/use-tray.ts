// Whatever the layout, the root closes a game's panels and keeps their focus.
import { listen } from '@games/session';
import { useEffect, useRef, type RefObject } from 'react';
import type { AnyGame } from './game';
import { useEffectBeforePaint } from './use-store';

type Watched = Window & {
  /** Hears Android's Back. */
  CloseWatcher?: new () => { onclose: () => void; destroy: () => void };
};

/** A host's dialog listens on the document, or in React, and either may ignore `preventDefault()`. */
function keepFromHost(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held Escape would go on to close the host's dialog. */
function swallowRepeats(view: Window): void {
  const stop = listen(
    {
      keydown: (event) => ((event as KeyboardEvent).repeat ? keepFromHost(event) : stop()),
      keyup: () => stop(),
    },
    view,
    true,
  );
}

function followWaysOut(root: HTMLElement, game: () => AnyGame): () => void {
  const view = root.ownerDocument.defaultView as Watched;

  function keydown(event: Event): void {
    const { key, isComposing, target } = event as KeyboardEvent;
    const { host = root } = root.getRootNode() as Partial<ShadowRoot>;
    // With the focus on nothing in particular, the key is ours too.
    const isOurs = event.composedPath().includes(root) || (target as Node).contains?.(host);
    if (key !== 'Escape' || isComposing || !isOurs) return;
    keepFromHost(event);
    swallowRepeats(view);
    game().dismiss();
  }

  function click(event: Event): void {
    const menu = root.querySelector('.games-more');
    const isOutside = !menu || !event.composedPath().includes(menu);
    if (game().panel === 'more' && isOutside) game().showPanel();
  }

  const watcher = view.CloseWatcher && new view.CloseWatcher();
  if (watcher) watcher.onclose = () => game().dismiss();
  const stop = listen({ keydown, click }, view, true);
  return () => {
    stop();
    watcher?.destroy();
  };
}

/** A panel may hide the button that opened it, so it takes the focus, and gives it back as it closes. */
function moveFocus(root: HTMLElement, opened?: string, closed?: string): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const { activeElement: active } = root.getRootNode() as Document | ShadowRoot;
  const wasInPanel =
    !active || active === root.ownerDocument.body || active.closest('[data-panel]');
  const target = opened
    ? find(`[data-panel~="${opened}"]`)
    : wasInPanel && find(`[data-opens="${closed}"]`);
  if (target) target.focus({ preventScroll: true });
}

export function useTray(rootRef: RefObject<HTMLElement | null>, game: AnyGame): void {
  const { store, panel, topPanel } = game;
  const latest = useRef(store);
  useEffect(() => void (latest.current = store));

  useEffect(() => {
    const root = rootRef.current;
    return root && topPanel ? followWaysOut(root, () => latest.current.getState()) : undefined;
  }, [rootRef, topPanel]);

  const last = useRef(panel);
  useEffectBeforePaint(() => {
    if (rootRef.current && panel !== last.current) moveFocus(rootRef.current, panel, last.current);
    last.current = panel;
  }, [rootRef, panel]);
}
